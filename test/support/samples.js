// Other people's files, which are not part of the project. The other tests are complete without them.
import { existsSync, readdirSync, readFileSync } from 'node:fs'

const folder = new URL('../../../shared/samples/', import.meta.url)

/** `test`, or `test.skip` where the samples are absent. Read them inside a case, so that it is counted either way. */
export const withSamples = (test) => (existsSync(folder) ? test : test.skip)

export const listSamples = () => readdirSync(folder)

export const sampleBytes = (name) => readFileSync(new URL(name, folder))

export const sampleText = (name) => sampleBytes(name).toString()

/** Each sample's name, its counts of vertices, edges, faces and cells, and whether Glome should refuse it. */
export function readManifest() {
  const [, ...rows] = sampleText('MANIFEST.tsv').trim().split('\n')
  return rows.map((row) => {
    const [name, vertices, edges, faces, cells, result] = row.split('\t')
    return { name, counts: [vertices, edges, faces, cells].map(Number), refused: result === 'refuse' }
  })
}
