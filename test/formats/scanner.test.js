import fc from 'fast-check'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { Scanner } from '../../engine/formats/scanner.js'
import { isError, thrownBy } from './support.js'

const read = (word) => new Scanner(word, 'a.txt').number()

test('numbers round exactly as Number does', () => {
  const digits = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...'0123456789'), minLength, maxLength, size: 'max' })
  const parts = [fc.constantFrom('', '-', '+'), digits(0, 10), digits(1, 20), fc.integer({ min: -40, max: 27 })]
  const property = fc.property(...parts, (sign, whole, fraction, power) =>
    [`${sign}${whole}.${fraction}`, `${sign}${whole}.${fraction}e${power}`].every((word) =>
      Object.is(read(word), Number(word)),
    ),
  )
  fc.assert(property, { seed: 1, numRuns: 20_000 })
})

test('numbers at the edges of the fast path round as Number does', () => {
  const words = ['9007199254740991', '9007199254740993', '9007199254740993e-5', '1e22', '1e23', '1e-22', '1e-23', '-0']
  for (const word of [...words, '5e-324', '1e-999', '0e999', `0.${'3'.repeat(400)}`, `1${'0'.repeat(400)}e-400`]) {
    assert.ok(Object.is(read(word), Number(word)), word)
  }
})

test('a word that only starts like a number is refused', () => {
  for (const word of ['-', '.', 'e5', '1e', '1e+', '1.2.3', '--1', '1-2', '0x10', '1f', '1_000', '50%']) {
    const error = thrownBy(() => read(word))
    isError(error, 'bad-file', 'a.txt, line 1', `"${word}"`)
  }
})

test.run()
