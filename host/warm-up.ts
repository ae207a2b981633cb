// Compiles shaders ahead of the frames that need them.
import { query } from 'bitecs'
import { fields } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'
import type { Program } from '../engine/gl/link.js'
import type { DrawOptions } from '../engine/gl/renderer.js'
import { saveState } from '../engine/gl/state.js'
import { cameraSystem } from '../systems/camera.js'
import { frameOfEveryDraw } from '../systems/model-view/every-draw.js'
import { modelViewSystem } from '../systems/model-view.js'
import { checkDrawable, type Drawable } from './check-engine.js'

/** In milliseconds. Animation frames would not do, since they stop in a hidden tab and in a headset. */
const POLL_EVERY = 10

/** Draws everything once, into one pixel that nobody sees. */
function rehearse({ world, renderer }: Drawable, clear: DrawOptions['clear'], linking: Set<Program> | null): void {
  const { gl } = renderer
  cameraSystem(world)
  modelViewSystem(world)
  const restoreState = gl.isContextLost() ? null : saveState(gl, 0)
  const framebuffer = gl.createFramebuffer()
  const renderbuffer = gl.createRenderbuffer()
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
  gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, 1, 1)
  gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, renderbuffer)
  restoreState?.()
  renderer.linking = linking
  try {
    renderer.draw(frameOfEveryDraw(world), { framebuffer, width: 1, height: 1, clear })
  } finally {
    renderer.linking = null
    gl.deleteFramebuffer(framebuffer)
    gl.deleteRenderbuffer(renderbuffer)
  }
}

/**
 * Compiles the shaders and uploads the shapes that the world's meshes need for its cameras, hidden meshes too, so that no
 * later frame stalls on them. Where the browser can compile in the background, the page runs on meanwhile. It rejects with
 * whatever drawing would throw. Give it the `clear` that you give `draw`.
 */
export async function warmUp(engine: Drawable, options: Pick<DrawOptions, 'clear'> = {}): Promise<void> {
  const { world, renderer } = checkDrawable(engine)
  const { clear } = fields(options, 'options', { clear: (value) => value as DrawOptions['clear'] })
  if (query(world, [world.components.Camera]).length === 0) {
    throw new GlomeError('missing-component', 'Shaders depend on the camera, so spawn one before calling warmUp.')
  }
  const { gl } = renderer
  const parallel = gl.getExtension('KHR_parallel_shader_compile')
  const linking = new Set<Program>()
  rehearse(engine, clear, linking)
  const isBusy = ({ object, finish }: Program): boolean =>
    Boolean(
      parallel &&
        finish &&
        !gl.isContextLost() &&
        gl.getProgramParameter(object, parallel.COMPLETION_STATUS_KHR) === false,
    )
  do await new Promise((resolve) => setTimeout(resolve, POLL_EVERY))
  while ([...linking].some(isBusy))
  // Drivers put off some of their work until a program first draws.
  rehearse(engine, clear, null)
}
