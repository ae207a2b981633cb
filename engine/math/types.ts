/** Numbers that a function only reads: an array or a typed array. */
export type Numbers = ArrayLike<number>

/** Numbers that a function writes: an array or a typed array. */
export type Out = { [index: number]: number; readonly length: number }

/** A plane, named by the two axes that move. A positive angle turns the first toward the second. */
export type Plane = 'xy' | 'yz' | 'xz' | 'yw' | 'xw' | 'zw'

/** Radians in each plane. A plane that is left out is 0. */
export type Angles = Partial<Record<Plane, number>>

/** The order in which angles apply, and the order of the six numbers of a bivector. */
export const PLANES: readonly Plane[] = ['xy', 'yz', 'xz', 'yw', 'xw', 'zw']

/** The two axes of each of `PLANES`, with x as 0 and w as 3. */
export const PLANE_AXES: readonly (readonly [number, number])[] = [
  [0, 1],
  [1, 2],
  [0, 2],
  [1, 3],
  [0, 3],
  [2, 3],
]
