// What the README's first example weighs once it is bundled, and where that weight is.
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { glslPlugin } from '../../tools/glsl.mjs'

const example = /```ts\n([^`]*)```/.exec(readFileSync('README.md', 'utf8'))[1]
const threeExample = `
  import { BoxGeometry, Mesh, MeshLambertMaterial, PerspectiveCamera, Scene, WebGLRenderer } from 'three'
  import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
  const camera = new PerspectiveCamera()
  new OrbitControls(camera, canvas)
  new WebGLRenderer({ canvas }).render(new Scene().add(new Mesh(new BoxGeometry(), new MeshLambertMaterial())), camera)`

async function kilobytes(contents, external = []) {
  const { outputFiles } = await build({
    stdin: { contents, loader: 'ts', resolveDir: '.' },
    alias: { glome: './index.ts' },
    plugins: [glslPlugin],
    format: 'esm',
    bundle: true,
    minify: true,
    write: false,
    external,
  })
  return gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000
}

const PARTS = {
  'the renderer and its shaders': ['*/gl/renderer.js'],
  'the DOM adapter and the controls': [
    '*/attach-input.js',
    '*/steer.js',
    ...['input', 'trackball', 'orbit', 'fly', 'glide'].map((name) => `./systems/${name}.js`),
  ],
  'filling concave and star faces and cells': ['*/fill-cells.js', '*/polygon.js', '*/solid.js'],
  bitecs: ['bitecs'],
}

const whole = await kilobytes(example)
console.log('Minified and gzipped, in KB')
console.log(`${whole.toFixed(1).padStart(6)}  the README's first example, of which`)
for (const [name, external] of Object.entries(PARTS)) {
  console.log(`${(whole - (await kilobytes(example, external))).toFixed(1).padStart(10)}  ${name}`)
}
console.log(`${(await kilobytes(threeExample)).toFixed(1).padStart(6)}  a box in three.js, with OrbitControls`)
