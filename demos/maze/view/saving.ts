// Keeps the best times in the browser, and says so when it cannot.
import { type BestTimes, syncProgress, type Trouble } from '../simulation/progress.js'
import { byId, write } from './dom.js'

const NOTICES: Record<Trouble, string> = {
  damaged: 'Your saved progress is damaged. It is left as it is, and nothing is saved unless you replace it.',
  newer:
    'Your saved progress is from a newer version. It is left as it is, and nothing is saved unless you replace it.',
  refused: 'This browser refuses to save your progress, so it lasts only while this page is open.',
}

/** Returns a function that loads and saves. */
export function createSaving(best: BestTimes): () => void {
  function sync(replace: boolean): void {
    const trouble = syncProgress(best, () => localStorage, { replace })
    byId('notice').hidden = !trouble
    byId('replace').hidden = trouble === 'refused'
    write(byId('notice-text'), trouble ? NOTICES[trouble] : '')
  }
  byId('replace').addEventListener('click', () => sync(true))
  return () => sync(false)
}
