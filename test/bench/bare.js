// What the bare loops share: the least WebGL2 that puts instanced triangles on the screen.

/**
 * Prepares one instanced draw, and returns `{ gl, draw, stats }`. `attributes` are vec4s, in order of location, as
 * `{ data, perInstance, stream }`; a stream is uploaded by every draw. The vertex shader must write `vColor`.
 */
export function createBareDraw(canvas, { vertexShader, attributes, indices, count, background }) {
  const gl = canvas.getContext('webgl2', { alpha: false })
  const program = gl.createProgram()
  const fragmentShader = 'precision mediump float; in vec4 vColor; out vec4 color; void main() { color = vColor; }'
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertexShader],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ]) {
    const shader = gl.createShader(type)
    gl.shaderSource(shader, `#version 300 es\n${source}`)
    gl.compileShader(shader)
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader))
    gl.attachShader(program, shader)
  }
  gl.linkProgram(program)
  gl.useProgram(program)

  const streams = []
  attributes.forEach(({ data, perInstance, stream }, location) => {
    const buffer = gl.createBuffer()
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer)
    gl.bufferData(gl.ARRAY_BUFFER, data, stream ? gl.DYNAMIC_DRAW : gl.STATIC_DRAW)
    gl.enableVertexAttribArray(location)
    gl.vertexAttribPointer(location, 4, gl.FLOAT, false, 0, 0)
    gl.vertexAttribDivisor(location, perInstance ? 1 : 0)
    if (stream) streams.push({ buffer, data })
  })
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer())
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(indices), gl.STATIC_DRAW)
  gl.enable(gl.DEPTH_TEST)
  gl.clearColor(...background)

  return {
    gl,
    draw() {
      for (const { buffer, data } of streams) {
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer)
        gl.bufferSubData(gl.ARRAY_BUFFER, 0, data)
      }
      gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
      gl.drawElementsInstanced(gl.TRIANGLES, indices.length, gl.UNSIGNED_SHORT, 0, count)
    },
    stats: () => ({ drawCalls: 1, uploadedBytes: streams.reduce((sum, { data }) => sum + data.byteLength, 0) }),
  }
}

/** The quaternion for `dt` seconds of turning, given half-angles a second about x, y and z. */
export function quaternionStep([x, y, z], dt) {
  const rate = Math.hypot(x, y, z)
  const scale = rate && Math.sin(rate * dt) / rate
  return [x * scale, y * scale, z * scale, Math.cos(rate * dt)]
}

/** Multiplies each quaternion of `values` by its own in `steps`, in place. */
export function advanceQuaternions(values, steps) {
  for (let i = 0; i < values.length; i += 4) {
    const ax = steps[i]
    const ay = steps[i + 1]
    const az = steps[i + 2]
    const aw = steps[i + 3]
    const bx = values[i]
    const by = values[i + 1]
    const bz = values[i + 2]
    const bw = values[i + 3]
    values[i] = aw * bx + ax * bw + ay * bz - az * by
    values[i + 1] = aw * by - ax * bz + ay * bw + az * bx
    values[i + 2] = aw * bz + ax * by - ay * bx + az * bw
    values[i + 3] = aw * bw - ax * bx - ay * by - az * bz
  }
}
