// The frame, as one list, with the points where a game's own systems join it.
import { perWorld, storeOf, type World } from '../components/world.js'
import { fields, invalid, nonNegative, numberWhere, oneOf } from '../engine/check.js'
import { clockSystem } from './clock.js'
import { flySystem } from './fly.js'
import { glideSystem } from './glide.js'
import { inputSystem } from './input.js'
import { modelViewSystem } from './model-view.js'
import { orbitSystem } from './orbit.js'
import { spinSystem } from './spin.js'
import { stereoSystem } from './stereo.js'
import { trackballSystem } from './trackball.js'
import { transformSystem } from './transform.js'

/** `dt` is in seconds. */
export type System<W extends World = World> = (world: W, dt: number) => void

const STAGES = ['beforeControls', 'update', 'afterTransform', 'afterFrame'] as const

export type Stage = (typeof STAGES)[number]

const SCHEDULE: (System | Stage)[] = [
  clockSystem,
  inputSystem,
  'beforeControls',
  trackballSystem,
  orbitSystem,
  flySystem,
  glideSystem,
  'update',
  spinSystem,
  transformSystem,
  'afterTransform',
  stereoSystem,
  modelViewSystem,
  'afterFrame',
]

export interface SystemOptions {
  /** Where in the step it runs, after those added there before it. Default 'update'. */
  stage?: Stage
  /** Seconds. It then runs with exactly this `dt`, as many times as fit into the time stepped so far. */
  fixedStep?: number
}

export interface AddedSystem {
  remove(): void
  /** With `fixedStep`: the part of a step, 0 to 1, that has passed since it last ran. Use it to interpolate. */
  readonly progress: number
}

/** The list is replaced and never changed, so a system may add or remove systems while it runs. */
const scheduleOf = perWorld((world) => {
  storeOf(world)
  return { list: SCHEDULE }
})

const checkFixedStep = numberWhere('at least 0.0001 seconds', (seconds) => seconds >= 1e-4 && seconds < Infinity)

export function addSystem<W extends World>(world: W, system: System<W>, options: SystemOptions = {}): AddedSystem {
  const schedule = scheduleOf(world)
  if (typeof system !== 'function') throw invalid('system', 'a function of (world, dt)', system)
  const { stage = 'update', fixedStep } = fields(options, 'options', {
    stage: oneOf(STAGES),
    fixedStep: checkFixedStep,
  })
  let removed = false
  const added = {
    progress: 0,
    remove(): void {
      removed = true
      schedule.list = schedule.list.filter((each) => each !== run)
    },
  }
  function run(_: World, dt: number): void {
    if (!fixedStep) {
      if (!removed) system(world, dt)
      return
    }
    added.progress += dt / fixedStep
    const due = Math.floor(added.progress + 1e-9)
    // Counted off first, so that a system that throws builds up no debt.
    added.progress = Math.max(0, added.progress - due)
    for (let i = 0; i < due && !removed; i++) system(world, fixedStep)
  }
  schedule.list = schedule.list.toSpliced(schedule.list.indexOf(stage), 0, run)
  return added
}

/** A system that throws does not stop the others, so the frame stays whole. */
export function runSchedule(world: World, dt: number, report: (error: unknown, source: object) => void): void {
  const { list } = scheduleOf(world)
  for (let i = 0; i < list.length; i++) {
    const system = list[i]
    if (typeof system === 'string') continue
    try {
      system(world, dt)
    } catch (error) {
      report(error, system)
    }
  }
}

/** Shared, so that a step allocates nothing. A step within a step, of another world, uses the part past its start. */
const thrown: unknown[] = []

function keep(error: unknown): void {
  thrown.push(error)
}

/** Runs the schedule once. `dt` is in seconds, and may be 0. If a system throws, the rest run first. */
export function step(world: World, dt: number): void {
  const before = thrown.length
  nonNegative(dt, 'dt')
  runSchedule(world, dt, keep)
  if (thrown.length > before) throw thrown.splice(before)[0]
}
