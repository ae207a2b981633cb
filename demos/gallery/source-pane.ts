// The pane beside a demo's card, which shows one of its files at a time.
import { highlight } from './highlight.js'

/** The file on show, and how far it is scrolled in CSS pixels. */
interface Place {
  path: string
  left: number
  top: number
}

export interface SourcePane {
  /** `files` holds each file's text by its path, and is undefined if they could not be loaded. */
  fill(files: Record<string, string> | undefined, place?: Place): void
  place(): Place
}

export function createSourcePane(section: HTMLElement): SourcePane {
  const template = document.querySelector('template') as HTMLTemplateElement
  section.append(template.content.cloneNode(true))
  const select = section.querySelector('select') as HTMLSelectElement
  const pre = section.querySelector('pre') as HTMLElement
  // Safari gives the keyboard no other way to scroll it.
  pre.tabIndex = 0

  function fill(files: Record<string, string> | undefined, place?: Place): void {
    if (!files) {
      const textContent = 'The source could not be loaded from sources.json. Reload the page to try again.'
      pre.replaceWith(Object.assign(document.createElement('p'), { role: 'status', textContent }))
      return
    }
    const code = pre.appendChild(document.createElement('code'))
    const show = ({ path, left, top }: Place): void => {
      select.value = path
      code.replaceChildren(...highlight(files[path], path))
      pre.scrollTo(left, top)
    }
    for (const path of Object.keys(files)) select.add(new Option(`${section.id}/${path}`, path))
    select.disabled = false
    select.addEventListener('change', () => show({ path: select.value, left: 0, top: 0 }))
    show(place && place.path in files ? place : { path: 'main.ts', left: 0, top: 0 })
  }

  return { fill, place: () => ({ path: select.value, left: pre.scrollLeft, top: pre.scrollTop }) }
}
