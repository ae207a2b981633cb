// Which levels are finished, and the stored form of that.
import { LEVELS } from './levels.js'

/** The best time in seconds of each finished level, by its id. */
export type BestTimes = Map<string, number>

/** Why progress is not being saved. */
export type Trouble = 'damaged' | 'newer' | 'refused'

export const STORAGE_KEY = 'glome-maze-progress'
const VERSION = 1

export function recordTime(best: BestTimes, id: string, seconds: number): void {
  best.set(id, Math.min(seconds, best.get(id) ?? Infinity))
}

export function countFinished(best: BestTimes): number {
  return LEVELS.filter(({ id }) => best.has(id)).length
}

/** The first unfinished level from this index on, going round; or that level itself, once all are finished. */
export function levelToPlay(best: BestTimes, from: number): number {
  const order = LEVELS.map((_, i) => (from + i) % LEVELS.length)
  return order.find((index) => !best.has(LEVELS[index].id)) ?? order[0]
}

function parse(text: string): BestTimes | Trouble {
  try {
    const { version, best } = JSON.parse(text)
    if (Number.isInteger(version) && version > VERSION) return 'newer'
    if (version !== VERSION || Object.getPrototypeOf(best) !== Object.prototype) return 'damaged'
    const times: BestTimes = new Map(Object.entries(best))
    return [...times.values()].every((seconds) => Number.isFinite(seconds) && seconds > 0) ? times : 'damaged'
  } catch {
    return 'damaged'
  }
}

/**
 * Leaves the better time for each level in both `best` and the storage, so that two tabs lose nothing of each other's.
 * Text that cannot be read stays as it is, unless `replace` is set. `open` is a function because a browser may refuse
 * even to hand over its storage.
 */
export function syncProgress(
  best: BestTimes,
  open: () => Pick<Storage, 'getItem' | 'setItem'>,
  { replace = false } = {},
): Trouble | undefined {
  try {
    const text = open().getItem(STORAGE_KEY)
    const stored = text === null ? new Map() : parse(text)
    if (typeof stored !== 'string') for (const [id, seconds] of stored) recordTime(best, id, seconds)
    else if (!replace) return stored
    if (typeof stored === 'string' || [...best].some(([id, seconds]) => stored.get(id) !== seconds)) {
      open().setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, best: Object.fromEntries(best) }))
    }
  } catch {
    return 'refused'
  }
}
