// Each scene runs in a new iframe, so that its code is compiled for one world, as in a real page, and freed afterwards.
// The scenes and the timing are those of `npm run bench`, in test/bench/, which the site build bundles for the iframe.

export interface Result {
  name: string
  mainMs: number
  frameMs: number
}

/** A measured scene. Its first result is Glome's. */
export interface Row {
  title: string
  results: Result[]
  /** Why its figures cannot be trusted, such as pictures that differ. */
  faults: string[]
  /** The timer's step, in milliseconds. */
  resolution: number
  /** All of its figures as text, with a head. */
  table: string[][]
}

type Show = (canvas: HTMLCanvasElement) => void

export interface Benchmark {
  listRows(scale: number): { name: string; title: string }[]
  readGpu(): { name: string; isSoftware: boolean }
  preview(name: string, scale: number, show: Show): Promise<void>
  /** Resolves to a Row as JSON. `pause` is awaited between turns, and may throw to stop. */
  measure(name: string, options: { scale: number; show: Show; pause(share: number): Promise<void> }): Promise<string>
  markdownTable(lines: string[][]): string
}

export async function openFrame(): Promise<{ benchmark: Benchmark; close(): void }> {
  const frame = Object.assign(document.createElement('iframe'), { src: './frame.html' })
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve))
  const close = (): void => frame.remove()
  const { benchmark } = frame.contentWindow as { benchmark?: Benchmark }
  if (benchmark) return { benchmark, close }
  close()
  throw new Error('The scenes could not be loaded.')
}
