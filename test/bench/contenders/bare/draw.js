// What the bare loops share: the least WebGL2 that puts instanced triangles on the screen.

/**
 * Prepares one instanced draw, and returns `{ gl, draw, stats }`. `attributes` are vec4s, in order of location, as
 * `{ data, perInstance, stream }`; a stream is uploaded by every draw. The vertex shader must write `vColor`.
 */
export function createBareDraw(canvas, { vertexShader, attributes, indices, count }) {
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
  gl.clearColor(0, 0, 0, 1)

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

/** GLSL: `turn` by a quaternion, and `toClip` for the scene's camera. */
export function cameraGlsl({ width, height, lens: { fov, near, far }, distance }) {
  const focal = 1 / Math.tan(fov / 2)
  return `
    vec3 turn(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
    vec4 toClip(vec3 p) {
      vec3 v = p - vec3(0, 0, ${distance});
      vec3 scale = vec3(${(focal * height) / width}, ${focal}, ${(near + far) / (near - far)});
      return vec4(v * scale + vec3(0, 0, ${(2 * near * far) / (near - far)}), -v.z);
    }`
}

/** A vec4 for each item. */
export const columnOf = (items, each) => new Float32Array(items.flatMap(each))

/** The indices of two triangles for each quad. */
export const fanned = (quads) => quads.flatMap(([a, b, c, d]) => [a, b, c, a, c, d])

/** A cube of edge 1. Bits 0, 1 and 2 of a corner's index are its x, y and z. */
export const CUBE = {
  points: columnOf([0, 1, 2, 3, 4, 5, 6, 7], (i) => [(i & 1) - 0.5, ((i >> 1) & 1) - 0.5, (i >> 2) - 0.5, 0]),
  indices: fanned([
    [0, 2, 3, 1],
    [4, 5, 7, 6],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 4, 6, 2],
    [1, 3, 7, 5],
  ]),
}
