import { invalid } from '../check.js'
import { GlomeError } from '../errors.js'
import type { Shape } from '../geometry/shape.js'
import { fileError } from './file-error.js'
import { checkSize } from './limits.js'
import { checkLoadOptions, type LoadOptions } from './read-options.js'
import { readText } from './read-text.js'

export type { LoadOptions }

type Report = (fraction: number) => void
/** Runs one request or read. Only these fail as `load-failed`, so an error from `onProgress` stays the caller's own. */
type Attempt = <T>(action: () => T | Promise<T>) => Promise<T>

/** The share of the progress that a download takes. */
const DOWNLOAD_SHARE = 0.5
/** How long parsing may keep the thread when someone is watching or may abort. */
const TURN_MS = 50

/** The shapes in a UTF-8 mesh file, from a URL, a File or a Blob, as `parseShapes` gives them. The limit is 256 MB. */
export async function loadShapes(source: string | URL | Blob, options: LoadOptions = {}): Promise<Shape[]> {
  const { signal, onProgress, ...checked } = checkLoadOptions(options)
  const blob = isBlob(source)
  if (!blob && !isAddress(source)) {
    throw invalid('source', "a URL, a File or a Blob (parseShapes takes a file's text)", source)
  }
  const name = checked.name ?? nameOf(source)
  const report: Report = (fraction) => {
    signal?.throwIfAborted()
    onProgress?.(fraction)
  }
  const attempt: Attempt = async (action) => {
    try {
      return await action()
    } catch (cause) {
      signal?.throwIfAborted()
      throw loadFailed(name, blob, cause)
    }
  }
  report(0)
  const bytes = blob ? source : await download(source, name, signal, attempt, (part) => report(part * DOWNLOAD_SHARE))
  checkSize(name, bytes.size)
  const text = await attempt(() => bytes.text())

  const before = blob ? 0 : DOWNLOAD_SHARE
  report(before)
  const reading = readText(text, { ...checked, name })
  let turnStart = performance.now()
  for (let step = reading.next(); ; step = reading.next()) {
    if (step.done) {
      report(1)
      return step.value
    }
    // An abort or a repaint can only happen between tasks.
    if ((signal || onProgress) && performance.now() - turnStart > TURN_MS) {
      await new Promise((resolve) => setTimeout(resolve))
      turnStart = performance.now()
    }
    report(before + (1 - before) * step.value)
  }
}

function loadFailed(name: string, blob: boolean, cause: unknown): GlomeError {
  const mend = blob
    ? 'Check that it is a file and has not moved, then choose it again'
    : "Check the address, the network and the server's CORS headers. For a file on disk, pass a Blob"
  const reason = cause instanceof Error ? cause.message : String(cause)
  return new GlomeError('load-failed', `${name}: could not be loaded (${reason}). ${mend}.`, { cause })
}

/** Not `instanceof`, which fails for a file from another frame. */
function isBlob(source: unknown): source is Blob {
  const blob = source as Blob | null | undefined
  return typeof blob?.size === 'number' && typeof blob.text === 'function'
}

function isAddress(source: unknown): boolean {
  return source instanceof URL || (typeof source === 'string' && source !== '' && !source.includes('\n'))
}

function nameOf(source: string | URL | Blob): string {
  if (isBlob(source)) return (source as Partial<File>).name || '<blob>'
  const address = String(source)
  return address.startsWith('data:') ? '<data URL>' : address
}

async function download(
  url: string | URL,
  name: string,
  signal: AbortSignal | undefined,
  attempt: Attempt,
  report: Report,
): Promise<Blob> {
  const response = await attempt(() => fetch(url, { signal }))
  const reader = response.body?.getReader()
  const read = () => attempt(() => reader?.read())
  try {
    if (!response.ok) {
      const cause = `the server answered ${response.status} ${response.statusText}`.trimEnd()
      throw fileError('load-failed', name, null, cause, 'Check the address, and that you may read the file')
    }
    const declared = Number(response.headers.get('content-length'))
    checkSize(name, declared)
    // A chunked or compressed reply does not declare its true size, so it is counted as it comes.
    const chunks: BlobPart[] = []
    for (let size = 0, chunk = await read(); chunk?.value; chunk = await read()) {
      size += chunk.value.length
      checkSize(name, size)
      chunks.push(chunk.value)
      if (declared > 0) report(Math.min(size / declared, 1))
    }
    return new Blob(chunks)
  } finally {
    // Ends a refused download. Cancelling a broken stream rejects, with the error that is already on its way.
    reader?.cancel().catch(() => {})
  }
}
