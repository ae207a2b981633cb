import { invalid } from '../check.js'
import { GlomeError } from '../errors.js'
import type { Shape } from '../geometry/shape.js'
import { fileError } from './file-error.js'
import { checkSize } from './limits.js'
import { parseShapes } from './parse-shapes.js'
import { checkReadOptions, type ReadOptions } from './read-options.js'

/** The shapes in a UTF-8 mesh file, from a URL, a File or a Blob, as `parseShapes` gives them. The limit is 256 MB. */
export async function loadShapes(source: string | URL | Blob, options: ReadOptions = {}): Promise<Shape[]> {
  const checked = checkReadOptions(options)
  const blob = isBlob(source)
  if (!blob && !isAddress(source)) {
    throw invalid('source', "a URL, a File or a Blob (parseShapes takes a file's text)", source)
  }
  const name = checked.name ?? nameOf(source)
  let text: string
  try {
    const bytes = blob ? source : await download(source, name)
    checkSize(name, bytes.size)
    text = await bytes.text()
  } catch (cause) {
    if (cause instanceof GlomeError) throw cause
    const mend = blob
      ? 'Check that it is a file and has not moved, then choose it again'
      : "Check the address, the network and the server's CORS headers. For a file on disk, pass a Blob"
    const reason = cause instanceof Error ? cause.message : String(cause)
    throw new GlomeError('load-failed', `${name}: could not be loaded (${reason}). ${mend}.`, { cause })
  }
  return parseShapes(text, { ...checked, name })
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

async function download(url: string | URL, name: string): Promise<Blob> {
  const response = await fetch(url)
  const reader = response.body?.getReader()
  try {
    if (!response.ok) {
      const cause = `the server answered ${response.status} ${response.statusText}`.trimEnd()
      throw fileError('load-failed', name, null, cause, 'Check the address, and that you may read the file')
    }
    checkSize(name, Number(response.headers.get('content-length')))
    // A chunked or compressed reply does not declare its true size, so it is counted as it comes.
    const chunks: BlobPart[] = []
    for (let size = 0, chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      size += chunk.value.length
      checkSize(name, size)
      chunks.push(chunk.value)
    }
    return new Blob(chunks)
  } finally {
    // Ends a refused download. Cancelling a broken stream rejects, with the error that is already on its way.
    reader?.cancel().catch(() => {})
  }
}
