import { remember } from '../remember.js'
import { createSourcePane } from './source-pane.js'

/** The text of each demo's files, by folder and then by path. The site build writes it. */
type Sources = Record<string, Record<string, string> | undefined>

const contents = document.querySelector('#contents') as HTMLElement
const sections = [...document.querySelectorAll('section')]

for (const section of sections) {
  const textContent = section.querySelector('h2')?.textContent
  contents.append(Object.assign(document.createElement('a'), { href: `#${section.id}`, textContent }))
}

// The panes take their room before the sources come, so that the browser's own scrolling, to a demo or to where the
// visitor left, ends in the right place.
const panes = sections.map(createSourcePane)
const sources: Sources | null = await fetch('./sources.json')
  .then((response) => response.json())
  .catch(() => null)
const places = remember(() => Object.fromEntries(sections.map(({ id }, i) => [id, panes[i].place()])))
for (const [i, { id }] of sections.entries()) panes[i].fill(sources?.[id], places?.[id])
