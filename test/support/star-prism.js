import { createShape } from 'glome'

/** The corners of {n/step}, on the unit circle. */
export const star = (n, step) =>
  Array.from({ length: n }, (_, i) => [Math.cos, Math.sin].map((f) => f((2 * Math.PI * i * step) / n)))

/** The outline of {n/step} is 2n triangles between the centre, a tip and a notch. */
export const starArea = (n, step) =>
  (n * Math.sin(Math.PI / n) * Math.cos((step * Math.PI) / n)) / Math.cos(((step - 1) * Math.PI) / n)

/** A polygon in xy, drawn out from z = -1/2 to 1/2. */
export function prismOn(outline) {
  const n = outline.length
  const ring = [...outline.keys()]
  return createShape({
    positions: [-0.5, 0.5].flatMap((z) => outline.map(([x, y]) => [x, y, z])),
    faces: [ring, ring.map((i) => i + n), ...ring.map((i) => [i, (i + 1) % n, ((i + 1) % n) + n, i + n])],
  })
}
