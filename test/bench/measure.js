import { readPixels } from '../support/pixels.js'
import { median } from './median.js'

const dt = 1 / 60
const warmUpRounds = 3
const rounds = 8
const rehearsalMs = 3000
/** Too short to show, even over the ten million frames that a bare loop gets through. */
const rehearsalDt = 1e-13
const drawingCalls = ['drawElements', 'drawElementsInstanced', 'clear', 'clearBufferfv']
/** Pixels are unlike when a channel differs by more than this, which is over one antialiasing sample in four. */
const channelTolerance = 72
/** The share of drawn pixels that may be unlike. */
const pictureTolerance = 0.005

/**
 * Times one row, a module that exports `title`, `width`, `height` and `contenders`. Each contender, Glome first, is
 * `name: (canvas) => ({ frame(dt), stats() })`: `frame` advances and draws, and `stats` gives the last frame's
 * `{ drawCalls, uploadedBytes, note }`. All get the same steps, and must end on the same picture unless the row names them in
 * `otherPictures`. A row with slow frames may export a lower `framesPerTurn`.
 */
export async function measure({ title, width, height, contenders, otherPictures = [], framesPerTurn = 10 }) {
  if (!crossOriginIsolated) throw new Error('The page is not cross-origin isolated, so its timer is too coarse')
  const start = ([name, create]) => {
    const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width, height }))
    // Hidden, so that compositing takes no processor time from the contenders.
    canvas.style.cssText = `position: fixed; visibility: hidden; width: ${width}px; height: ${height}px`
    return { name, canvas, contender: create(canvas), gl: canvas.getContext('webgl2'), main: [], whole: [] }
  }
  // three.js Meshes run a fifth faster when they are made by code that is already compiled, so the peers get that too.
  for (const entry of Object.entries(contenders)) if (entry[0].includes('three.js')) rehearse(start(entry))
  const runs = Object.entries(contenders).map(start)
  for (const run of runs) rehearse(run)
  globalThis.gc()

  const earlier = capture(runs[0], 0)
  // Short turns in a rotating order spread the machine's drift evenly.
  for (let round = 0; round < warmUpRounds + rounds; round++) {
    for (let turn = 0; turn < runs.length; turn++) {
      await new Promise((resolve) => setTimeout(resolve))
      takeTurn(runs[(round + turn) % runs.length], framesPerTurn, round >= warmUpRounds)
    }
  }

  const faults = []
  const pictures = runs.map((run) => capture(run, dt))
  const results = runs.map(({ name, contender, main, whole }, i) => {
    const unlike = shareUnlike(pictures[0], pictures[i])
    if (!otherPictures.includes(name) && !(unlike <= pictureTolerance))
      faults.push(`${name} does not draw the same picture as ${runs[0].name}`)
    return { name, mainMs: median(main), frameMs: median(whole), ...contender.stats(), unlike, png: pictures[i].png }
  })
  if (!(shareUnlike(pictures[0], earlier) > pictureTolerance)) {
    faults.push('The picture is blank or barely moves, so the comparison shows nothing')
  }
  return { title, results, faults }
}

/**
 * Code that runs once a frame is only compiled after some thousands of frames, which a rasteriser in software would take
 * an hour over. So each contender first runs for the same time, with its drawing switched off.
 */
function rehearse({ contender, gl }) {
  const { prototype } = WebGL2RenderingContext
  const real = Object.fromEntries(drawingCalls.map((name) => [name, prototype[name]]))
  for (const name of drawingCalls) prototype[name] = () => {}
  for (const end = performance.now() + rehearsalMs; performance.now() < end; ) contender.frame(rehearsalDt)
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
  Object.assign(prototype, real)
}

function takeTurn({ contender, gl, main, whole }, frames, timed) {
  const pixel = new Uint8Array(4)
  for (let i = 0; i < frames; i++) {
    const start = performance.now()
    contender.frame(dt)
    const submitted = performance.now()
    // Reading a pixel waits until the driver has drawn the frame.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
    if (!timed) continue
    whole.push(performance.now() - start)
    main.push(submitted - start)
  }
}

function capture({ contender, canvas }, seconds) {
  contender.frame(seconds)
  return { data: readPixels(canvas).data, png: canvas.toDataURL().split(',')[1] }
}

/** Unlike pixels as a share of those drawn in either picture. The top left pixel is taken as the background. */
function shareUnlike({ data: a }, { data: b }) {
  if (a.length !== b.length) return 1
  const differ = (p, i, q, j) => [0, 1, 2].some((c) => Math.abs(p[i + c] - q[j + c]) > channelTolerance)
  let drawn = 0
  let unlike = 0
  for (let i = 0; i < a.length; i += 4) {
    if (differ(a, i, a, 0) || differ(b, i, b, 0)) drawn++
    if (differ(a, i, b, i)) unlike++
  }
  return unlike / drawn
}
