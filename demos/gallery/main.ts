import { highlight } from './highlight.js'

/** The text of each demo's files, by folder and then by path. The site build writes it. */
type Sources = Record<string, Record<string, string>>

const template = document.querySelector('template') as HTMLTemplateElement
const contents = document.querySelector('#contents') as HTMLElement
const sections = [...document.querySelectorAll('section')]

function sourcePane(demo: string, files: Record<string, string>): Node {
  const pane = template.content.cloneNode(true) as DocumentFragment
  const select = pane.querySelector('select') as HTMLSelectElement
  const pre = pane.querySelector('pre') as HTMLElement
  const code = pane.querySelector('code') as HTMLElement
  // Safari gives the keyboard no other way to scroll it.
  pre.tabIndex = 0
  for (const path of Object.keys(files)) select.add(new Option(`${demo}/${path}`, path, false, path === 'main.ts'))

  function show(): void {
    code.replaceChildren(...highlight(files[select.value], select.value))
    pre.scrollTo(0, 0)
  }
  select.addEventListener('change', show)
  show()
  return pane
}

for (const section of sections) {
  const textContent = section.querySelector('h2')?.textContent
  contents.append(Object.assign(document.createElement('a'), { href: `#${section.id}`, textContent }))
}

const sources: Sources = await (await fetch('./sources.json')).json()
for (const section of sections) section.append(sourcePane(section.id, sources[section.id] ?? {}))
// The panes have moved what the browser scrolled to.
document.querySelector(':target')?.scrollIntoView()
