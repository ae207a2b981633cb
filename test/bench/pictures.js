// The proof that the contenders of a row did the same work.
import { readPixels } from '../support/pixels.js'

/** Pixels are unlike when a channel differs by more than this, which is over one antialiasing sample in four. */
const CHANNEL_TOLERANCE = 72
/** The share of drawn pixels that may be unlike. */
const PICTURE_TOLERANCE = 0.005
/** Seconds, in which a scene must be seen to move. */
const LATER = 0.5

/** Brings every run to the same time, and gives it its `png` and its share of `unlike` pixels. Resolves to the faults. */
export async function comparePictures(runs, pause) {
  const end = Math.max(...runs.map(({ time }) => time)) + LATER
  const earlier = pictureAt(runs[0], end - LATER)
  const faults = []
  const pictures = new Map()
  for (const run of runs) {
    await pause()
    pictures.set(run, pictureAt(run, end))
    run.png = run.canvas.toDataURL().split(',')[1]
    const model = runs.find(({ variant }) => variant === run.variant)
    run.unlike = shareUnlike(pictures.get(model), pictures.get(run))
    if (!(run.unlike <= PICTURE_TOLERANCE)) faults.push(`${run.name} does not draw the same picture as ${model.name}`)
  }
  if (!(shareUnlike(pictures.get(runs[0]), earlier) > PICTURE_TOLERANCE)) {
    faults.push('The picture is blank or barely moves, so the comparison shows nothing')
  }
  return faults
}

function pictureAt(run, time) {
  run.contender.frame(Math.max(0, time - run.time))
  run.time = time
  return readPixels(run.canvas).data
}

/** Unlike pixels as a share of those drawn in either picture, whose background is black. */
function shareUnlike(a, b) {
  if (a.length !== b.length) return 1
  let drawn = 0
  let unlike = 0
  for (let i = 0; i < a.length; i += 4) {
    let brightest = 0
    let difference = 0
    for (let channel = i; channel < i + 3; channel++) {
      brightest = Math.max(brightest, a[channel], b[channel])
      difference = Math.max(difference, Math.abs(a[channel] - b[channel]))
    }
    if (brightest > CHANNEL_TOLERANCE) drawn++
    if (difference > CHANNEL_TOLERANCE) unlike++
  }
  return unlike / drawn
}
