// Text reaches the page only as text nodes, so a name from a file or a link can never become markup.

export function element<T extends Element = HTMLElement>(id: string): T {
  return document.getElementById(id) as unknown as T
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (string | Node)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text
}

export function onClick(id: string, listener: () => unknown): void {
  element(id).addEventListener('click', listener)
}

export function prefersCalm(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches
}
