/** Runs in a page, and lists the controls on show that are under 44 CSS pixels either way. */
export function smallTargets() {
  return [...document.querySelectorAll('a[href], button, input, select, summary')].flatMap((control) => {
    const target = control.matches('[type=checkbox], [type=radio]') ? (control.labels[0] ?? control) : control
    const { width, height } = target.getBoundingClientRect()
    const isSmall = target.checkVisibility() && Math.min(width, height) < 44
    return isSmall ? `${width} x ${height}: ${target.outerHTML.slice(0, 80)}` : []
  })
}
