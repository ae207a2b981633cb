/** Runs in a page, and names what draws its WebGL2. */
export function readRenderer() {
  const gl = document.createElement('canvas').getContext('webgl2')
  if (!gl) return 'no WebGL2'
  return gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)
}

/** Whether a name from `readRenderer` is a GPU's, and not that of a rasteriser of Chromium, Mesa, Windows or macOS. */
export const isGpu = (renderer) =>
  !/no WebGL2|swiftshader|llvmpipe|softpipe|lavapipe|basic render|software/i.test(renderer)
