const KEYWORDS =
  'as async await break case class const continue else export false for from function if import in interface let new ' +
  'null of return switch throw true try catch type typeof undefined while'

/** Each group's name is a class in gallery.css. */
const CODE = new RegExp(
  [
    /(?<comment>\/\/.*|\/\*[\s\S]*?\*\/)/.source,
    /(?<string>'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`)/.source,
    `(?<![.\\w-])(?<keyword>${KEYWORDS.replaceAll(' ', '|')})\\b(?![:-])`,
    /(?<![\w#])(?<number>\d[\w.]*)/.source,
    /(?<call>\b[A-Za-z_]\w*(?=\())/.source,
  ].join('|'),
  'g',
)
const MARKUP = /(?<comment><!--[\s\S]*?-->)|(?<keyword>(?<=<\/?)[a-z]\w*)|(?<string>"[^"\n]*")/g

/** Splits a file into plain text and coloured spans. A guess from patterns: a miss costs a colour, never a character. */
export function highlight(text: string, path: string): (string | Node)[] {
  const pieces: (string | Node)[] = []
  let end = 0
  for (const match of text.matchAll(path.endsWith('.html') ? MARKUP : CODE)) {
    const className = Object.entries(match.groups ?? {}).find(([, found]) => found)?.[0]
    const span = Object.assign(document.createElement('span'), { className, textContent: match[0] })
    pieces.push(text.slice(end, match.index), span)
    end = match.index + match[0].length
  }
  return [...pieces, text.slice(end)]
}
