import { once } from 'node:events'
import { readFile, stat } from 'node:fs/promises'
import { createServer } from 'node:http'
import { extname, join } from 'node:path'

const types = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webp': 'image/webp',
}

/**
 * Serves files on loopback, and resolves to `{ url, close }`.
 * `mounts` lists `[urlPrefix, folder]` pairs, tried in order. `port` is the first to try; 0 takes any.
 * `intercept(request, response)` returns true if it answered, and `htmlSuffix()` is added to every page.
 */
export async function serve(mounts, { port = 0, headers = {}, intercept, htmlSuffix } = {}) {
  async function respond(request, response) {
    if (intercept?.(request, response)) return
    const { pathname, search } = new URL(request.url, 'http://localhost')
    const path = decodeURIComponent(pathname)
    if (path.split(/[/\\]/).includes('..')) return response.writeHead(403).end()
    for (const [prefix, folder] of mounts) {
      if (!`${path}/`.startsWith(prefix)) continue
      const file = join(folder, path.slice(prefix.length), path.endsWith('/') ? 'index.html' : '')
      const found = await stat(file).catch(() => null)
      if (!found) continue
      // Relative URLs in a folder's page need the slash.
      if (found.isDirectory()) return response.writeHead(302, { location: `${pathname}/${search}` }).end()
      const body = await readFile(file)
      const type = types[extname(file)] ?? 'application/octet-stream'
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store', ...headers })
      return response.end(htmlSuffix && file.endsWith('.html') ? body + htmlSuffix() : body)
    }
    // Browsers ask for an icon unbidden, and log an error on a 404.
    response.writeHead(path === '/favicon.ico' ? 204 : 404).end()
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error) => response.writeHead(error instanceof URIError ? 400 : 500).end())
  })
  for (; !server.listening; port++) {
    await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) => {
      if (error.code !== 'EADDRINUSE') throw error
    })
  }
  return {
    url: `http://localhost:${server.address().port}/`,
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}
