// The menu, which is also the pause screen, and the level-complete and win screens.
import { type Game, nextLevel, type Phase } from '../simulation/game.js'
import { LEVELS } from '../simulation/levels.js'
import { countFinished } from '../simulation/progress.js'
import { byId, clock, write } from './dom.js'
import { createSaving } from './saving.js'

export function createScreens(game: Game, canvas: HTMLCanvasElement): () => void {
  const sync = createSaving(game.best)
  const buttons = LEVELS.map((_, i) => {
    const button = byId('levels').appendChild(document.createElement('button'))
    button.dataset.press = `Digit${i + 1}`
    return button
  })
  let shown: Phase | undefined

  function writeTexts(): void {
    const { phase, levelIndex, times, best } = game
    const [level, next] = [levelIndex, nextLevel(game)].map((index) => LEVELS[index].name)
    const finished = countFinished(best)
    const records = LEVELS.map(({ id, name }) => {
      const seconds = best.get(id)
      return seconds ? `${name} ✓ ${clock(seconds)}` : name
    })
    for (const [i, button] of buttons.entries()) write(button, `${i + 1} · ${records[i]}`)
    write(byId('state'), phase === 'paused' ? `Paused in ${level}` : 'A maze in four dimensions')
    write(byId('play'), phase === 'paused' ? 'Resume' : finished % LEVELS.length ? `Continue: ${next}` : 'Play')
    write(
      byId('complete-text'),
      `${level} took you ${clock(times[levelIndex])}. You have finished ${finished} of ${LEVELS.length} levels.`,
    )
    write(byId('next'), `Next: ${next}`)
    write(byId('times'), ['Best times', ...records].join('\n'))
  }

  // Before the first step, in which a key may already ask for the next level.
  sync()

  return () => {
    const { phase } = game
    if (phase === shown) return
    shown = phase
    document.body.dataset.phase = phase
    const screen = phase === 'paused' ? 'start' : phase
    for (const id of ['start', 'complete', 'won']) byId(id).hidden = id !== screen
    if (phase !== 'playing') {
      if (document.pointerLockElement) document.exitPointerLock()
      sync()
      writeTexts()
      byId(screen).querySelector('.main')?.before(byId('notice'))
    }
    // With the canvas in focus, Enter reaches the game, and a late Space does not skip the screen.
    canvas.focus()
  }
}
