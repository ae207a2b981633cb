/** Returns a function that gives numbers in [0, 1), the same in every run. */
export function createRandom(seed = 1) {
  let state = seed
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}
