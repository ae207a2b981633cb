import { invalid, point } from '../check.js'

/** Wraps a user's parametric function, so that each point is checked, and a bad one is named by its parameters. */
export function samplerOf(fn: unknown, path: string): (...parameters: number[]) => number[] {
  if (typeof fn !== 'function') throw invalid(path, 'a function that returns xyz or xyzw', fn)
  return (...parameters) => point(fn(...parameters), `${path}(${parameters.join(', ')})`)
}
