import { once } from 'node:events'
import { createServer } from 'node:http'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { loadShapes } from '../../engine/formats/load-shapes.js'
import { isError, vertices } from './support.js'

const text = `\ufeffo 三角\n${vertices}f 0 1 2\n`
const large = vertices.repeat(50_000)
const routes = {
  '/large': (response) => response.writeHead(200, { 'content-length': large.length }).end(large),
  '/stalled': (response) => response.writeHead(200, { 'content-length': 999 }).write(text),
  '/good': (response) => response.end(text),
  '/page': (response) => response.end('<!doctype html><p>Sign in'),
  '/nothing': (response) => response.writeHead(204).end(),
  '/missing': (response) => response.writeHead(404).end(text),
  '/dropped': (response) => response.destroy(),
  '/cut': (response) => response.writeHead(200, { 'content-length': 999 }).write(text, () => response.destroy()),
  '/huge': (response) => response.writeHead(200, { 'content-length': 2 ** 30 }).write(text),
  '/endless': (response) => {
    const megabyte = Buffer.alloc(2 ** 20, ' ')
    response.on('drain', () => response.write(megabyte)).write(megabyte)
  },
}
const server = createServer((request, response) => routes[request.url](response))
const url = (path) => `http://127.0.0.1:${server.address().port}${path}`
const failure = (...args) =>
  loadShapes(...args).then(
    () => assert.unreachable('it loaded'),
    (error) => error,
  )

test.before(() => once(server.listen(0, '127.0.0.1'), 'listening'))
test.after(() => server.close().closeAllConnections())

test('shapes load from an address, a URL and a Blob', async () => {
  for (const source of [url('/good'), new URL(url('/good')), new Blob([text])]) {
    const [shape] = await loadShapes(source)
    assert.is(shape.name, '三角')
    assert.equal(shape.counts, { vertices: 4, edges: 3, faces: 1, cells: 0 })
  }
})

test("messages carry a File's name or the name option, and options reach the reader", async () => {
  const file = new File([`${vertices}f 1 2 3`], 'mine.txt')
  isError(await failure(file), 'bad-file', 'mine.txt, line 5')
  isError(await failure(file, { name: 'other' }), 'bad-file', 'other, line 5')
  assert.equal([...(await loadShapes(file, { indexBase: 1 }))[0].faces.items], [0, 1, 2])
})

test('a failed or broken download is refused, even where the part that came would parse', async () => {
  isError(await failure(url('/missing')), 'load-failed', url('/missing'), '404')
  for (const path of ['/dropped', '/cut']) {
    const error = await failure(url(path))
    isError(error, 'load-failed', url(path))
    assert.ok(error.cause)
  }
})

test('an HTML page and an empty reply are refused for what they are', async () => {
  isError(await failure(url('/page')), 'bad-file', url('/page'), 'HTML')
  isError(await failure(url('/nothing')), 'bad-file', 'empty')
})

test('a declared size over the limit is refused before the body is read', async () => {
  isError(await failure(url('/huge')), 'too-large', '256 MB')
  isError(await failure({ size: 2 ** 30, text: assert.unreachable }), 'too-large', '256 MB')
})

test('a reply that declares no size is stopped at the limit', async () => {
  isError(await failure(url('/endless')), 'too-large', '256 MB')
})

test('a Blob that cannot be read is a failed load', async () => {
  isError(await failure({ size: 1, text: () => Promise.reject(new Error('moved')) }), 'load-failed', 'moved')
})

test('a source that is neither an address nor a Blob is refused', async () => {
  for (const source of [undefined, null, 7, '', text]) isError(await failure(source), 'invalid-value', 'parseShapes')
})

test('progress rises from 0 to 1 through both the download and the parsing', async () => {
  for (const source of [url('/large'), new Blob([large])]) {
    const seen = []
    await loadShapes(source, { onProgress: (fraction) => seen.push(fraction) })
    assert.equal([seen[0], seen.at(-1)], [0, 1])
    assert.ok(seen.every((fraction, i) => i === 0 || fraction >= seen[i - 1]))
    assert.ok(seen.some((fraction) => fraction > 0 && fraction < 0.5))
    assert.ok(seen.some((fraction) => fraction > 0.5 && fraction < 1))
  }
})

test("an abort before the load, in the download or in the parsing rejects with the signal's reason", async () => {
  assert.is(await failure(url('/good'), { signal: AbortSignal.abort('early') }), 'early')
  for (const source of [url('/stalled'), new Blob([large])]) {
    const controller = new AbortController()
    const onProgress = (fraction) => {
      assert.ok(fraction < 0.5)
      if (fraction > 0) controller.abort('enough')
    }
    assert.is(await failure(source, { signal: controller.signal, onProgress }), 'enough')
  }
})

test('an error thrown by onProgress comes back as it is, at the start, in the download, in the parsing or at the end', async () => {
  const stages = [(at) => at === 0, (at) => at > 0 && at < 0.5, (at) => at > 0.5 && at < 1, (at) => at === 1]
  for (const source of [url('/large'), new Blob([large])]) {
    for (const isNow of stages) {
      const mine = new TypeError('mine')
      const onProgress = (fraction) => {
        if (isNow(fraction)) throw mine
      }
      assert.is(await failure(source, { onProgress }), mine)
    }
  }
})

test('a long parse lets other tasks run, so that a later abort stops it', async () => {
  const controller = new AbortController()
  const onProgress = (fraction) => {
    if (fraction === 0) return
    setTimeout(() => controller.abort('later'))
    // Stands in for a slice of a much larger file.
    for (const end = performance.now() + 30; performance.now() < end; );
  }
  assert.is(await failure(new Blob([large]), { signal: controller.signal, onProgress }), 'later')
})

test('a signal or a callback of the wrong kind is refused by name', async () => {
  isError(await failure(url('/good'), { signal: new AbortController() }), 'invalid-value', 'options.signal')
  isError(await failure(url('/good'), { onProgress: 1 }), 'invalid-value', 'options.onProgress')
})

test.run()
