// Measures one row in a page. It is the entry point for both `npm run bench` and the site's benchmark page.
import { withEmptyDraws } from './empty-draws.js'
import { median } from './median.js'
import { comparePictures } from './pictures.js'
import { ROWS, titleOf } from './rows.js'
import { endRun, listContenders } from './runs.js'
import { createSampler, drawFrame, rehearse, timeMainThread, timerResolution, timeWholeFrames } from './timing.js'

/**
 * `empty` and `drawn` are the passes with empty and with real draw calls. In each of a pass's rounds, a contender has a
 * turn of at least `turnMs` and `samples`. Main-thread time comes from the first pass that a plan has.
 */
const PLANS = {
  full: { rehearsalMs: 3000, drawn: { rounds: 8, turnMs: 200, samples: 3 } },
  quick: { rehearsalMs: 1200, empty: { rounds: 16, turnMs: 50, samples: 1 } },
  site: {
    rehearsalMs: 2000,
    empty: { rounds: 10, turnMs: 40, samples: 1 },
    drawn: { rounds: 6, turnMs: 60, samples: 1 },
  },
}
const SLICE_MS = 50
/** How long a scene is shown in motion before it is timed. */
const PLAY_MS = 1000
const OWN_BUILD = { Glome: './glome.js' }

const buildsIn = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, file]) => [name, new URL(file, import.meta.url).href]))

/**
 * Resolves to `{ title, results, faults, resolution }`.
 * - `plan` is a key of PLANS, `rounds` overrides its rounds, and `scale` multiplies the scene's count.
 * - `builds` names the bundles of contenders/glome.js. `only` lists parts of the names of the contenders to run beside Glome.
 * - `pause(share)` is awaited between turns, with the share that is done, and may throw to stop the row.
 * - `show(canvas)` is called, outside the timed code, when a canvas holds a new picture.
 */
export async function measure(name, options) {
  const { plan, rounds, scale = 1, builds = OWN_BUILD, only, show = () => {} } = options
  const { pause = () => new Promise((resolve) => setTimeout(resolve)) } = options
  const { rehearsalMs, empty, drawn } = PLANS[plan]
  const resolution = timerResolution()
  if (!empty && !crossOriginIsolated)
    throw new Error('The page is not cross-origin isolated, so its timer is too coarse')
  const contenders = listContenders(ROWS[name], scale, buildsIn(builds)).filter(
    ({ name }, i) => i === 0 || !only || only.some((part) => name.toLowerCase().includes(part.toLowerCase())),
  )
  const roundsOf = (pass) => (pass ? 1 + (rounds ?? pass.rounds) : 0)
  const slices = Math.ceil(rehearsalMs / SLICE_MS)
  const turns = contenders.length * (slices + roundsOf(empty) + roundsOf(drawn))
  let turnsDone = 0
  const rest = () => pause(turnsDone / turns)
  const runs = []

  /** Short turns in a rotating order spread the machine's drift evenly. The first round is not counted. */
  async function takeTurns(pass, time, record) {
    const samplers = runs.map((run) => createSampler(run, time, resolution))
    for (let round = 0; round < roundsOf(pass); round++) {
      for (let turn = 0; turn < runs.length; turn++, turnsDone++) {
        await rest()
        const i = (round + turn) % runs.length
        for (let taken = 0, end = performance.now() + pass.turnMs; taken < pass.samples || performance.now() < end; ) {
          const sample = samplers[i]()
          if (sample) taken++
          if (sample && round > 0) record(runs[i], sample)
        }
        if (pass === drawn && i === 0) show(runs[i].canvas)
      }
    }
  }

  /** Only the time spent in frames counts, however long the pauses and the driver take. */
  async function rehearseFor(run, ms) {
    for (let spent = 0; spent < ms; await rest()) spent += rehearse(run, SLICE_MS)
  }

  /** three.js Meshes run a fifth faster when they are made by code that is already compiled, so the peers get that too. */
  async function compileByThrowaway({ start }) {
    const run = await start()
    await withEmptyDraws(run.gl, () => rehearseFor(run, rehearsalMs / 2)).finally(() => endRun(run))
  }

  async function play(run) {
    for (const end = performance.now() + PLAY_MS; performance.now() < end; await rest()) {
      drawFrame(run)
      show(run.canvas)
    }
  }

  try {
    for (const contender of contenders) {
      await rest()
      if (contender.usesThree) await compileByThrowaway(contender)
      runs.push(await contender.start())
      if (runs.length === 1 && options.show) await play(runs[0])
    }
    await withEmptyDraws(runs[0].gl, async () => {
      // Code that runs once a frame is only compiled after some thousands of frames.
      for (const run of runs) {
        await rehearseFor(run, rehearsalMs)
        turnsDone += slices
      }
      globalThis.gc?.()
      await takeTurns(empty, timeMainThread, (run, { main }) => run.main.push(main))
    })
    await takeTurns(drawn, timeWholeFrames, (run, { main, whole }) => {
      if (!empty) run.main.push(main)
      run.whole.push(whole)
    })
    // Before the long step that brings the runs to the same time.
    const stats = runs.map(({ contender }) => contender.stats())
    const faults = await comparePictures(runs, rest)
    if (runs.some(({ gl }) => gl.isContextLost()))
      throw new Error('The browser took away a WebGL context, perhaps for lack of memory')
    const results = runs.map(({ name, main, whole, unlike, png }, i) => ({
      ...stats[i],
      name,
      mainMs: median(main),
      frameMs: median(whole),
      unlike,
      png,
    }))
    return { title: titleOf(ROWS[name], scale), results, faults, resolution }
  } finally {
    runs.forEach(endRun)
  }
}

/** Calls `show` with a canvas that holds Glome's picture of a row, a second in. */
export async function preview(name, scale, show) {
  const run = await listContenders(ROWS[name], scale, buildsIn(OWN_BUILD))[0].start()
  run.contender.frame(1)
  show(run.canvas)
  endRun(run)
}
