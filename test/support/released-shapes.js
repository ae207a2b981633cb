// The shapes that the release wrote to test/fixtures/released/files/, as `createShape` took them. Never change one.
const THIRD = 1 / 3
const simplex = {
  positions: [
    [1, 1, 1, -THIRD],
    [1, -1, -1, -THIRD],
    [-1, 1, -1, -THIRD],
    [-1, -1, 1, -THIRD],
    [0, 1e-7, 0, Math.PI],
  ],
  faces: [
    [0, 1, 2],
    [0, 1, 3],
    [0, 2, 3],
    [1, 2, 3],
    [0, 1, 4],
    [0, 2, 4],
    [1, 2, 4],
    [0, 3, 4],
    [1, 3, 4],
    [2, 3, 4],
  ],
  cells: [
    [0, 1, 2, 3],
    [0, 4, 5, 6],
    [1, 4, 7, 8],
    [2, 5, 7, 9],
    [3, 6, 8, 9],
  ],
}
const shades = (count, alpha) => Array.from({ length: count }, (_, i) => [i / count, THIRD, 1 - i / count, alpha])
const bytes = (count) => Array.from({ length: count }, (_, i) => [(i * 25) / 255, 1, 1 / 255, 1])

const kite = {
  name: 'Kite with a tail',
  positions: [
    [0, 2, 0, 0.5],
    [-1, 1, 0, 0.5],
    [0, -1, 0, 0.5],
    [1, 1, 0, 0.5],
    [0.1, -2, 0.2, 0],
    [-1e21, -3, 0, -1],
  ],
  colors: shades(6, 0.5),
  faces: [[0, 1, 2, 3]],
  edges: [
    [2, 4],
    [4, 5],
  ],
}
// No edge uses vertex 0 or the last, so the indices alone do not say what they count from.
const stick = {
  name: 'Stick',
  positions: [
    [0, 0, 0, 0],
    [1, 0, 0, 0],
    [0, 1, 0, 2],
    [0, 0, 3, 0],
  ],
  edges: [[1, 2]],
}

export const RELEASED_FILES = {
  'simplex.off': [simplex],
  'simplex-byte-colors.off': [{ ...simplex, faceColors: bytes(10), cellColors: bytes(5) }],
  'simplex-all-colors.off': [
    { ...simplex, colors: shades(5, 1), faceColors: shades(10, 0.25), cellColors: shades(5, 0.75) },
  ],
  'kite.off': [{ ...kite, name: '' }],
  'simplex.hobj': [{ name: 'Simplex', positions: simplex.positions, faces: simplex.faces }],
  'kite-and-stick.hobj': [kite, stick],
}
