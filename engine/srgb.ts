import type { Numbers } from './math/types.js'

/** Writes the rgb that starts at `from`, decoded from sRGB to linear light. */
export function writeLinear(out: Float32Array, at: number, srgb: Numbers, from: number): void {
  for (let i = 0; i < 3; i++) {
    const value = srgb[from + i]
    out[at + i] = value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4
  }
}
