// Mat4 is a Float32Array, so it goes straight to WebGL. Nothing else of Glome is used, or bundled.
import { Mat4 } from 'glome'

const TILES = 30
const model = new Mat4()
const view = new Mat4().lookAt([0, 5, 8], [0, -0.3, 0], [0, 1, 0])
const projection = new Mat4()
const mvp = new Mat4()

function draw(milliseconds: number): void {
  const time = milliseconds / 1000
  const aspect = fitCanvas()
  // The field of view is vertical, so a narrow screen needs more of it.
  projection.perspective(2 * Math.atan(0.4 / Math.min(aspect, 1)), aspect, 0.1, 100)
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
  for (let i = 0; i < TILES; i++) {
    const angle = (i / TILES) * 2 * Math.PI
    // The last call acts first: flatten a cube, twist it, move it out, and swing it round the ring.
    model
      .identity()
      .rotateY(angle + 0.15 * time)
      .translate([2.4, 0, 0])
      .rotateZ(0.75 * angle + 0.6 * time)
      .scale([0.6, 0.6, 0.08])
    mvp.copy(projection).multiply(view).multiply(model)
    gl.uniformMatrix4fv(uniforms.mvp, false, mvp)
    gl.uniformMatrix4fv(uniforms.model, false, model)
    gl.uniform1f(uniforms.hue, angle)
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 14)
  }
  requestAnimationFrame(draw)
}

const VERTEX = `#version 300 es
uniform mat4 mvp, model;
out vec3 worldPoint;
void main() {
  // One strip of 14 corners covers a cube. Each mask holds one coordinate of them all, so no buffer is needed.
  vec4 corner = vec4(vec3(ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexID & 1) * 2.0 - 1.0, 1.0);
  worldPoint = (model * corner).xyz;
  gl_Position = mvp * corner;
}`

const FRAGMENT = `#version 300 es
precision highp float;
uniform float hue;
in vec3 worldPoint;
out vec4 color;
void main() {
  vec3 normal = normalize(cross(dFdx(worldPoint), dFdy(worldPoint)));
  float light = 0.65 + 0.4 * dot(normal, normalize(vec3(1, 3, 2)));
  color = vec4(light * (0.68 + 0.32 * cos(hue + vec3(0, 2.1, 4.2))), 1);
}`

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const gl = canvas.getContext('webgl2') as WebGL2RenderingContext
if (!gl) throw new Error('This demo needs WebGL2.')

function compile(type: GLenum, source: string): WebGLShader {
  const shader = gl.createShader(type) as WebGLShader
  gl.shaderSource(shader, source)
  gl.compileShader(shader)
  if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader) ?? '')
  return shader
}

/** Gives the canvas a pixel for each of the screen's, and returns its aspect ratio. */
function fitCanvas(): number {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio))
  const height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio))
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  gl.viewport(0, 0, width, height)
  return width / height
}

const program = gl.createProgram()
gl.attachShader(program, compile(gl.VERTEX_SHADER, VERTEX))
gl.attachShader(program, compile(gl.FRAGMENT_SHADER, FRAGMENT))
gl.linkProgram(program)
gl.useProgram(program)
const uniforms = {
  mvp: gl.getUniformLocation(program, 'mvp'),
  model: gl.getUniformLocation(program, 'model'),
  hue: gl.getUniformLocation(program, 'hue'),
}
gl.enable(gl.DEPTH_TEST)
gl.clearColor(0.08, 0.08, 0.09, 1)
requestAnimationFrame(draw)
