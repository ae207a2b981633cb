// What the page tells the user: problems, passing news and progress.
import { element, onClick, setText } from './dom.js'

const NEWS_MS = 4000
let newsTimer = 0

/** Stays until it is dismissed, or the user chooses another shape. */
export function showProblem(problem: unknown): void {
  const text = problem instanceof Error ? problem.message : String(problem)
  setText(element('problem'), text)
  element('dismiss').hidden = !text
}

export function showNews(text: string): void {
  clearTimeout(newsTimer)
  setText(element('news'), text)
  newsTimer = window.setTimeout(() => setText(element('news'), ''), NEWS_MS)
}

/** Null hides it. Without a fraction, the bar only shows that work goes on. */
export function showProgress(label: string | null, fraction?: number): void {
  const bar = element<HTMLProgressElement>('progress')
  element('busy').hidden = label === null
  element('stage').ariaBusy = String(label !== null)
  setText(element('task'), label ?? '')
  if (fraction === undefined) bar.removeAttribute('value')
  else bar.value = fraction
}

export function setUpMessages(): void {
  onClick('dismiss', () => {
    showProblem('')
    element('picture').focus()
  })
}
