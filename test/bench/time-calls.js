// Times the cases of one file of calls/ in Node, and sends the figures to the parent process.
// Its arguments are the file's bundles: today's, and the release's if there is one.
//
// A case is `{ title, prepare }`, and `prepare()` returns `{ inputs, reset(), call(input), answer(result) }`. A pass is
// one `reset`, which is not timed, and a `call` for each input. `answer` gives numbers on which all contenders must agree.
// A case may also have `peers`, each like `prepare`; a `series` and a `size`, for growth; `tooSlowForRelease`; and `skipped`.
import { pathToFileURL } from 'node:url'
import { median } from './median.js'

const ROUNDS = 8
const TURN_MS = 120
/** A contender gets no more passes once it has used this much. */
const BUDGET_MS = 3000
/** The second shows what goes stale after a reset. */
const CHECKED_PASSES = 2
/** Relative. three-mesh-bvh and Glome's fills hold their vertices as float32. */
const TOLERANCE = 1e-4

function runPass(run) {
  const { inputs = [undefined], reset, call, answer } = run.fixture
  const begun = performance.now()
  reset?.()
  const results = Array(inputs.length)
  const start = performance.now()
  results[0] = call(inputs[0])
  run.firstMs ??= performance.now() - start
  for (let i = 1; i < inputs.length; i++) results[i] = call(inputs[i])
  const end = performance.now()
  run.passes.push({ ms: end - start, calls: inputs.length })
  // A slow first call must not use up the budget for the quick ones after it.
  run.spentMs += end - begun - (run.passes.length === 1 && inputs.length > 1 ? run.firstMs : 0)
  if (run.answers.length < CHECKED_PASSES) run.answers.push(results.map((result) => [...answer(result)]))
}

/** The first pass builds what is kept and runs cold code, so it counts only if it is all there is, and then less its first call. */
function timeOfCall({ passes: [first, ...later], firstMs }) {
  if (later.length) return median(later.map(({ ms, calls }) => ms / calls))
  return first.calls > 1 ? (first.ms - firstMs) / (first.calls - 1) : first.ms
}

function disagreement(ours, theirs) {
  const near = (a, b) => Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a))
  for (let pass = 0; pass < Math.min(ours.answers.length, theirs.answers.length); pass++) {
    for (const [i, a] of ours.answers[pass].entries()) {
      const b = theirs.answers[pass][i]
      if (a.length !== b.length || !a.every((x, at) => near(x, b[at])))
        return `for input ${i}, Glome gives [${a}] and ${theirs.name} [${b}]`
    }
  }
}

function takeTurns(runs) {
  globalThis.gc()
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      for (const end = performance.now() + TURN_MS; performance.now() < end && run.spentMs < BUDGET_MS; ) runPass(run)
    }
  }
}

function summarise({ runs, ...about }) {
  const faults = runs.slice(1).flatMap((run) => disagreement(runs[0], run) ?? [])
  if (runs[0]?.answers.flat(2).length === 0) faults.push('every query misses, so the comparison shows nothing')
  return {
    ...about,
    results: runs.map((run) => ({ name: run.name, ms: timeOfCall(run), firstMs: run.firstMs })),
    faults,
  }
}

const [ours, release] = process.argv.slice(2)

/** Another URL gives another copy of the modules, so that no case runs code that was compiled for another's world. */
const casesIn = async (file, copy) => (await import(`${pathToFileURL(file)}?${copy}`)).cases

async function prepareCase(i) {
  const { prepare, peers, ...about } = (await casesIn(ours, i))[i]
  const released = release && !about.tooSlowForRelease && { Release: (await casesIn(release, i))[i].prepare }
  const contenders = about.skipped ? [] : Object.entries({ Glome: prepare, ...released, ...peers })
  return {
    ...about,
    runs: contenders.map(([name, make]) => ({ name, fixture: make(), passes: [], answers: [], spentMs: 0 })),
  }
}

const cases = await casesIn(ours, 0)
const measured = []
const group = []
for (const [i, { series }] of cases.entries()) {
  group.push(await prepareCase(i))
  // The sizes of a series take turns with each other, or the machine's drift would pass for growth.
  if (series && series === cases[i + 1]?.series) continue
  takeTurns(group.flatMap(({ runs }) => runs))
  measured.push(...group.splice(0).map(summarise))
}
process.send(measured)
