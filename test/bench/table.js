import { figure } from './markdown.js'

/** The head and the lines of a table of measured rows. Ratios are to each row's first contender, which is Glome. */
export function tableOf(rows) {
  const percent = (share) => `${(100 * share).toFixed(2)}%`
  const whole = (count) => count?.toLocaleString('en') ?? ''
  const head = [
    'Scene',
    'Drawn by',
    'Main thread, ms',
    "Times Glome's",
    'Whole frame, ms',
    "Times Glome's",
    'Draw calls',
    'In view',
    'KB uploaded',
    'Pixels unlike',
  ]
  const lines = rows.flatMap(({ title, results }) =>
    results.map((result, i) => {
      const timed = (key) => [figure(result[key]), i && result[key] ? figure(result[key] / results[0][key]) : '']
      const { name, drawCalls, drawn, uploadedBytes, unlike } = result
      const uploaded = figure(uploadedBytes && uploadedBytes / 1000)
      return [
        i ? '' : title,
        name,
        ...timed('mainMs'),
        ...timed('frameMs'),
        whole(drawCalls),
        whole(drawn),
        uploaded,
        i ? percent(unlike) : '',
      ]
    }),
  )
  const hasWholeFrames = rows.some(({ results }) => results[0].frameMs)
  return [head, ...lines].map((line) => (hasWholeFrames ? line : line.toSpliced(4, 2)))
}
