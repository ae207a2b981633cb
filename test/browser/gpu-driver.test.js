import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { launch } from '../../tools/drivers.mjs'
import { isGpu } from '../bench/gpu.js'

test('software rasterisers are told from GPUs by their names', () => {
  const software = [
    'ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero) (0x0000C0DE)), SwiftShader driver)',
    'ANGLE (Mesa/X.org, llvmpipe (LLVM 15.0.6 256 bits), OpenGL ES 3.2)',
    'ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0, D3D11)',
    'no WebGL2',
  ]
  const gpus = [
    'ANGLE (Apple, ANGLE Metal Renderer: Apple M2, Unspecified Version)',
    'ANGLE (AMD, AMD Radeon RX 6600 (radeonsi navi23 LLVM 15.0.6), OpenGL ES 3.2)',
  ]
  assert.equal([...software, ...gpus].filter(isGpu), gpus)
})

test('asking for the GPU gives one or an error that names the fallback, and never a software rasteriser', async () => {
  const { renderer, close, message } = await launch('gpu').catch((error) => error)
  await close?.()
  if (renderer) assert.ok(isGpu(renderer), renderer)
  else assert.match(message, /Asked for gpu, but Chromium has: \w/)
})

test.run()
