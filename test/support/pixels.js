/**
 * The canvas's picture, in device pixels from the top left. `at(x, y)` gives [r, g, b, a], 0..255.
 * Call it in the same task as the drawing: the browser clears the buffer once it has shown it.
 */
export function readPixels(canvasOrGl) {
  const gl = canvasOrGl.getContext?.('webgl2') ?? canvasOrGl
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl
  const bottomUp = new Uint8Array(width * height * 4)
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bottomUp)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)

  const data = new Uint8Array(bottomUp.length)
  const row = width * 4
  for (let y = 0; y < height; y++) data.set(bottomUp.subarray(y * row, (y + 1) * row), (height - 1 - y) * row)

  function at(x, y) {
    if (!(x >= 0 && x < width && y >= 0 && y < height)) throw new Error(`(${x}, ${y}) is outside ${width}x${height}`)
    const i = Math.floor(y) * row + Math.floor(x) * 4
    return [...data.subarray(i, i + 4)]
  }
  return { width, height, data, at }
}

/** The mean position of the pixels that pass `predicate(r, g, b, a)`, with centres at +0.5. NaN if none does. */
export function centroid({ width, data }, predicate) {
  let x = 0
  let y = 0
  let count = 0
  for (let i = 0; i < data.length; i += 4) {
    if (!predicate(data[i], data[i + 1], data[i + 2], data[i + 3])) continue
    x += ((i / 4) % width) + 0.5
    y += Math.floor(i / 4 / width) + 0.5
    count++
  }
  return { x: x / count, y: y / count, count }
}
