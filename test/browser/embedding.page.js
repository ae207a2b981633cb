export * as THREE from 'three'
export * from './scenes.page.js'

export async function frames(count) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame)
}

export function nextEvent(target, name) {
  return new Promise((resolve) => target.addEventListener(name, () => setTimeout(resolve), { once: true }))
}

export async function decode(blob) {
  const bitmap = await createImageBitmap(blob)
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')
  context.drawImage(bitmap, 0, 0)
  return context.getImageData(0, 0, bitmap.width, bitmap.height)
}

function after(owner, name, then) {
  const original = owner[name]
  owner[name] = function (...values) {
    const result = original.apply(this, values)
    then(result, values, this)
    return result
  }
}

/** From now on, counts the GL objects, observers and frame requests that are alive. */
export function trackResources() {
  const [objects, observers, requests] = [new Set(), new Set(), new Set()]
  const gl = WebGL2RenderingContext.prototype
  for (const kind of 'Buffer Texture Framebuffer Renderbuffer VertexArray Program Shader Sampler Query'.split(' ')) {
    after(gl, `create${kind}`, (object) => objects.add(object))
    after(gl, `delete${kind}`, (_, [object]) => objects.delete(object))
  }
  after(ResizeObserver.prototype, 'observe', (_, __, observer) => observers.add(observer))
  after(ResizeObserver.prototype, 'disconnect', (_, __, observer) => observers.delete(observer))
  const request = requestAnimationFrame
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => {
      requests.delete(id)
      callback(time)
    })
    requests.add(id)
    return id
  }
  after(window, 'cancelAnimationFrame', (_, [id]) => requests.delete(id))
  return () => ({ objects: objects.size, observers: observers.size, requests: requests.size })
}

/** Counts the frames that an engine really draws. */
export function countDraws(engine) {
  const counter = { count: 0 }
  after(engine.renderer, 'draw', (drew) => {
    counter.count += drew
  })
  return counter
}
