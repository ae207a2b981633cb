/**
 * Keeps what `read` returns in this page's entry in the history, and returns what it held when the visitor left. On
 * Back a browser may load the page afresh, and it then restores only the page's scrolling and its form controls.
 */
export function remember<T>(read: () => T): T | undefined {
  // Phones may send no beforeunload, but a link is followed by a click.
  for (const type of ['click', 'change', 'beforeunload']) {
    addEventListener(type, () => history.replaceState(read(), ''))
  }
  return history.state ?? undefined
}
