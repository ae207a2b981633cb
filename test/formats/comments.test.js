import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { parseShapes } from '../../engine/formats/parse-shapes.js'
import * as fixtures from './fixtures.js'
import { refuses, shapeOf, vertices } from './support.js'

// This one has no mark of hobj, so a slash in a comment could pass for OBJ's and cost it its w.
const files = { ...fixtures, 'bare hobj': `${vertices}f 1 2 4\n` }
/** A name runs to the end of its line. */
const afterRows = (text, comment) => text.replace(/^(?!o ).+/gm, `$&${comment}`)

const styles = {
  'a first line that starts with //': (text) => `// made by hand\n${text}`,
  'a first line with no space after //': (text) => `//made by hand\n${text}`,
  '// after every row': (text) => afterRows(text, ' // 1/2 -1 0 /*'),
  'a block comment first': (text) => `/* Notes\ng is 9.8\nv 1 2 3\nv 1 2 3\nf 0 */\n${text}`,
  'a block comment after every row': (text) => afterRows(text, ' /* 1\ns -1 # */'),
  'a "/*" inside a # comment': (text) => `# from /*.txt\n${text}`,
}

for (const [format, text] of Object.entries(files)) {
  test(`comments of C's kinds change nothing in ${format}`, () => {
    for (const [style, add] of Object.entries(styles)) assert.equal(parseShapes(add(text)), parseShapes(text), style)
  })

  test(`a first line that is no comment is refused in ${format}, by its number and its word`, () => {
    for (const mark of ['%', ';', '--', '!', "'", '*', '[notes]']) {
      refuses(`\n${mark} made by hand\n${text}`, 'bad-file', 'line 2', `"${mark}"`, '"#" for a comment')
    }
  })

  test(`a block comment that never ends is refused in ${format}`, () => {
    refuses(`\n/* notes\n${text}`, 'bad-file', 'line 2', '"*/"')
  })
}

test('// may touch a keyword or a coordinate', () => {
  assert.equal(shapeOf(afterRows(fixtures.off, '//x')), shapeOf(fixtures.off))
  assert.equal(shapeOf('v 1 2 3//x\nv 4 5 6//y'), shapeOf('v 1 2 3\nv 4 5 6'))
})

test('lines inside a block comment are counted, whatever their ends', () => {
  for (const end of ['\n', '\r\n', '\r']) refuses(`/*${end}${end}*/${end}v 0 0 0 x`, 'bad-file', 'line 4')
})

test('a name keeps its slashes', () => {
  assert.is(shapeOf(`o a // b /* c\n${vertices}`).name, 'a // b /* c')
})

test.run()
