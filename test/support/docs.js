import { readFileSync } from 'node:fs'
import { bundle } from '../../tools/bundle.mjs'
import { listFiles, root } from '../../tools/project.mjs'

export const pages = ['README.md', ...listFiles('docs').filter((file) => file.endsWith('.md'))]

export const fences = /^( *)```(\w*).*\n([\s\S]*?)^\1```/gm

/** Every `ts` block of the manual, with the line of its opening fence. Each is a whole program, given a `canvas`. */
export const examples = pages.flatMap((page) => {
  const text = readFileSync(page, 'utf8')
  return [...text.matchAll(fences)]
    .filter(([, , language]) => language === 'ts')
    .map(({ 3: code, index }) => {
      const line = text.slice(0, index).split('\n').length
      const needsDom = /\b(canvas|document|window|OffscreenCanvas|ImageData)\b/.test(code.replace(/\/\/ .*/g, ''))
      return { page, line, name: `${page}:${line}`, code, needsDom }
    })
})

/** An example as one JavaScript module, with all that it imports. */
export async function bundleExample({ name, code }) {
  const stdin = { contents: code, loader: 'ts', resolveDir: root, sourcefile: name }
  const { outputFiles } = await bundle({ stdin, write: false, sourcemap: false })
  return outputFiles[0].text
}
