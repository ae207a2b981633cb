import { readFile } from 'node:fs/promises'

/** Drops comments and needless whitespace. A preprocessor line keeps its spacing and a line to itself. */
export function stripGlsl(source) {
  const lines = source
    .replace(/\\\r?\n/g, '')
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ' ')
    .split('\n')
  let text = ''
  let code = ''
  const flush = () => {
    if (code.trim()) text += `${squeeze(code)}\n`
    code = ''
  }
  for (const line of lines) {
    if (line.trimStart().startsWith('#')) {
      flush()
      text += `${line.trim()}\n`
    } else code += ` ${line}`
  }
  // The text ends in a newline, so that pieces can be joined in any order.
  flush()
  return text
}

const word = /[\w.]/
const operator = /[-+*/%<>=!&|^]/

/** A space stays only where two tokens would fuse, as in `float x` or `a - -b`. */
function squeeze(code) {
  return code.trim().replace(/\s+/g, (space, at, text) => {
    const before = text[at - 1]
    const after = text[at + space.length]
    return [word, operator].some((kind) => kind.test(before) && kind.test(after)) ? ' ' : ''
  })
}

/** The esbuild plugin that turns a .glsl file into a module whose default export is its stripped text. */
export const glslPlugin = {
  name: 'glsl',
  setup(build) {
    build.onLoad({ filter: /\.glsl$/ }, async ({ path }) => ({
      contents: stripGlsl(await readFile(path, 'utf8')),
      loader: 'text',
    }))
  },
}
