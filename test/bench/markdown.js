/** A Markdown table with aligned columns. The first row is its head. */
export function markdownTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => String(row[column] ?? '').length)))
  const line = (cells) => `| ${widths.map((width, i) => String(cells[i] ?? '').padEnd(width)).join(' | ')} |`
  return [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)].map(line).join('\n')
}

/** To three significant digits, which is more than a benchmark can tell apart. Nothing gives an empty cell. */
export const figure = (value) => value?.toLocaleString('en', { maximumSignificantDigits: 3 }) ?? ''
