// What the scenes share. A scene is a description that every contender builds in its own way.
// Its picture depends only on the time, so contenders that took different steps can still be compared.

export const PALETTE = [
  [1, 0.4, 0.3],
  [1, 0.8, 0.2],
  [0.3, 0.9, 0.5],
  [0.4, 0.6, 1],
]

/** Places for `count` items, row by row, and a camera on the z axis that sees them all with a small margin. */
export function gridOf(count, { width, height, spacing, columnsPerRow }) {
  const fov = Math.PI / 3
  const rows = Math.round(Math.sqrt(count / columnsPerRow))
  const columns = Math.ceil(count / rows)
  const distance = (0.52 * spacing * Math.max(rows, (columns * height) / width)) / Math.tan(fov / 2)
  return {
    view: { width, height, distance, lens: { fov, near: distance / 2, far: distance * 2 } },
    size: [columns * spacing, rows * spacing],
    positionAt: (i) => [
      ((i % columns) - (columns - 1) / 2) * spacing,
      (Math.floor(i / columns) - (rows - 1) / 2) * spacing,
      0,
    ],
    // Runs of one colour spare three.js from switching materials.
    colorAt: (i) => PALETTE[Math.floor((i * PALETTE.length) / count)],
  }
}

export const cubeGridOf = (count) => gridOf(count, { width: 800, height: 500, spacing: 1.8, columnsPerRow: 2 })

/** An angular velocity about x, y and z that no other item has. */
export const velocityAt = (i) => [0.618034, 0.414214, 0.732051].map((stride) => 2 * (((i + 1) * stride) % 1) - 1)
