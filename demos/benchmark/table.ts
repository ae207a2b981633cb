// The table of results, with a group of lines for each scene.
import type { Result } from './frame.js'

const figure = (value: number, digits: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: digits })

/** Ratios within a tenth of 1 are noise, and get no colour. */
const verdictOn = (ratio: number): string => (ratio > 1.1 ? 'ahead' : ratio < 0.9 ? 'behind' : '')

function addHeading(line: HTMLElement, textContent: string, scope: string, colSpan = 1): void {
  line.append(Object.assign(document.createElement('th'), { textContent, scope, colSpan }))
}

export function addScene(table: HTMLTableElement, title: string, results: Result[], faults: string[]): void {
  const group = table.createTBody()
  addHeading(group.insertRow(), title, 'rowgroup', 5)
  for (const [i, result] of results.entries()) {
    const line = group.insertRow()
    addHeading(line, result.name, 'row')
    const isRival = !/Glome|bare/.test(result.name)
    for (const key of ['mainMs', 'frameMs'] as const) {
      const ratio = result[key] / results[0][key]
      line.insertCell().textContent = figure(result[key], result[key] < 1 ? 2 : 3)
      Object.assign(line.insertCell(), {
        textContent: i ? `${figure(ratio, 2)}×` : '',
        className: isRival ? verdictOn(ratio) : '',
      })
    }
  }
  for (const textContent of faults)
    Object.assign(group.insertRow().insertCell(), { textContent, className: 'fault', colSpan: 5 })
}
