// Times a run's frames, with a timer that may be as coarse as a millisecond.

const DT = 1 / 60
/** A timed batch of frames lasts for this many ticks of the timer, which keeps its rounding to a few percent. */
const TICKS = 40
const pixel = new Uint8Array(4)

/** The step of `performance.now()` in milliseconds: 0.005 in an isolated page, and from 0.1 to 1 or more elsewhere. */
export function timerResolution() {
  let least = Infinity
  for (let ticks = 0, last = performance.now(); ticks < 8; ) {
    const now = performance.now()
    if (now === last) continue
    least = Math.min(least, now - last)
    last = now
    ticks++
  }
  return least
}

/** Reading a pixel waits until the driver has drawn the frame. */
function finish(gl) {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
}

/** Times frames together, and waits for the driver only afterwards. It is meant for frames that draw nothing. */
export function timeMainThread({ contender, gl }, frames) {
  const start = performance.now()
  for (let i = 0; i < frames; i++) contender.frame(DT)
  const main = performance.now() - start
  finish(gl)
  return { main }
}

/** Times frames together, and waits for the driver after each. */
export function timeWholeFrames({ contender, gl }, frames) {
  const start = performance.now()
  let main = 0
  for (let i = 0, before = start; i < frames; i++) {
    contender.frame(DT)
    main += performance.now() - before
    finish(gl)
    before = performance.now()
  }
  return { main, whole: performance.now() - start }
}

/**
 * Returns a function that times one batch of a run's frames with `time`, and gives the milliseconds for each frame.
 * A batch that is too short for the timer gives null, and the next is longer.
 */
export function createSampler(run, time, resolution) {
  let frames = 1
  return () => {
    const { main, whole } = time(run, frames)
    run.time += frames * DT
    const each = { main: main / frames, whole: whole && whole / frames }
    const ticks = (whole ?? main) / resolution
    frames = Math.ceil(frames * Math.min(TICKS / ticks, 4))
    return ticks >= TICKS / 2 ? each : null
  }
}

/** Runs frames for at least `ms`, and returns how long they took. */
export function rehearse(run, ms) {
  const start = performance.now()
  for (; performance.now() - start < ms; run.time += DT) run.contender.frame(DT)
  const spent = performance.now() - start
  finish(run.gl)
  return spent
}

/** Draws one frame to its end, without timing it. */
export function drawFrame(run) {
  timeWholeFrames(run, 1)
  run.time += DT
}
