// Holds an example of the manual to the outputs that its comments give. It is bundled into the example, for Node or a page.

/** A value as a comment would write it. */
function show(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, show).join(', ')}]`
  if (value === null || typeof value !== 'object') return String(value)
  const entries = Object.entries(value).map(([key, item]) => `${key}: ${show(item)}`)
  return `{ ${entries.join(', ')} }`
}

/** Numbers must agree to within float32's rounding, and all else exactly. A comment that ends in `...` gives the start. */
function matches(printed, comment) {
  const tokens = (text) => text.match(/-?\d+(?:\.\d+)?(?:e[-+]?\d+)?|\p{L}+|[^\s'"]/gu) ?? []
  const actual = tokens(printed)
  const expected = tokens(comment.replace(/\.\.\.$/, ''))
  const same = (token, i) => token === actual[i] || Math.abs(token - actual[i]) <= 1e-6 * Math.max(1, Math.abs(token))
  return (comment.endsWith('...') || actual.length === expected.length) && expected.every(same)
}

/** `comments` maps a place in the manual to the output that it claims. */
export function watchOutputs(comments) {
  const printed = new Map(Object.keys(comments).map((place) => [place, []]))
  return {
    logAt(place, ...values) {
      printed.get(place).push(values.map(show).join(' '))
    },
    /** It runs last, since the example might catch an error thrown at the call. */
    check() {
      for (const [place, texts] of printed) {
        const wrong = texts.length ? texts.find((text) => !matches(text, comments[place])) : 'nothing'
        if (wrong !== undefined) throw new Error(`${place} prints ${wrong}, but its comment says ${comments[place]}`)
      }
    },
  }
}
