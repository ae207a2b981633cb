export const BACKGROUND = [0.035, 0.04, 0.07]
export const HIGHLIGHT = [1, 0.95, 0.55]
/** For a shape that has no colours. */
export const PLAIN = [0.55, 0.72, 1, 1]
/** From -w, which perspective shrinks to the middle, to +w. */
export const W_RAMP = [
  [1, 0.92, 0.5],
  [1, 0.6, 0.3],
  [1, 0.35, 0.62],
  [0.58, 0.48, 1],
  [0.3, 0.85, 1],
]
