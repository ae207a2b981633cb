import type { World } from '../components/core.js'
import {
  createEntry,
  type Entry,
  nameOf,
  type Stage,
  SYSTEM_CHECKS,
  type SystemOptions,
  scheduleOf,
  withEntries,
} from '../ecs/schedule.js'
import { storeOf } from '../ecs/store.js'
import { fields, invalid } from '../engine/check.js'

/** `dt` is in seconds. */
export type System<W extends World = World> = (world: W, dt: number) => void

export interface AddedSystem {
  remove(): void
  /**
   * With `fixedStep`, or in 'fixedUpdate': the part of a step, 0 to 1, that has passed since it last ran. Use it to
   * interpolate.
   */
  readonly progress: number
}

export function addSystem<W extends World>(world: W, system: System<W>, options: SystemOptions = {}): AddedSystem {
  storeOf(world)
  if (typeof system !== 'function') throw invalid('system', 'a function of (world, dt)', system)
  const schedule = scheduleOf(world)
  const entry = createEntry(system, fields(options, 'options', SYSTEM_CHECKS))
  schedule.list = withEntries(schedule.list, [entry])
  const sharesClock = !entry.fixedStep && stageOf(schedule.list, entry) === 'fixedUpdate'
  return {
    get progress() {
      return (sharesClock ? schedule : entry).progress
    },
    remove() {
      entry.removed = true
      schedule.list = schedule.list.filter((each) => each !== entry)
    },
  }
}

function stageOf(list: Entry[], entry: Entry): Stage | undefined {
  const markers = list.slice(0, list.indexOf(entry)).filter(({ id }) => typeof id === 'string')
  return markers.length % 2 ? (markers.at(-1)?.id as Stage) : undefined
}

/** The names of a world's systems, in the order that they run. One in a stage reads as 'update: heal'. */
export function listSystems(world: World): string[] {
  storeOf(world)
  const { list } = scheduleOf(world)
  return list.flatMap((entry) => {
    if (typeof entry.id === 'string') return []
    const holder = entry.partOf ?? stageOf(list, entry)
    return holder ? `${nameOf(holder)}: ${nameOf(entry.id)}` : nameOf(entry.id)
  })
}
