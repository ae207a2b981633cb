// The script of the iframe that the site's benchmark page makes for each row. demos/benchmark/frame.ts has its types.
import { isGpu, readRenderer } from './gpu.js'
import { markdownTable } from './markdown.js'
import { measure, preview } from './measure.js'
import { ROWS, titleOf } from './rows.js'
import { tableOf } from './table.js'

window.benchmark = {
  listRows: (scale) =>
    Object.entries(ROWS).flatMap(([name, row]) => (row.options?.profile ? [] : { name, title: titleOf(row, scale) })),
  readGpu() {
    const name = readRenderer()
    return { name, isSoftware: !isGpu(name) }
  },
  preview,
  async measure(name, options) {
    const row = await measure(name, { ...options, plan: 'site' })
    // As text, since an object made here would keep the whole iframe alive.
    return JSON.stringify({ ...row, table: tableOf([row]), results: row.results.map(({ png, ...result }) => result) })
  },
  markdownTable,
}
