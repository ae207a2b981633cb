// The panels that show during play.
import type { Game } from '../simulation/game.js'
import { byId, clock, isTouch, write } from './dom.js'
import { hintFor, labelOf } from './hints.js'
import { css, GOLD, LAYERS, layerAt } from './palette.js'
import { chime } from './sound.js'

const BUMP_SECONDS = 1.6

export function createHud(game: Game): () => void {
  const [title, score, time, hint, gauge, flash] = ['level', 'score', 'time', 'hint', 'layers', 'flash'].map(byId)
  const [down, up, turn] = ['step-down', 'step-up', 'turn'].map(byId)
  const [downLabel, upLabel] = ['down-label', 'up-label'].map(byId)
  const rungs = LAYERS.map(({ name, color }) => {
    const rung = gauge.appendChild(document.createElement('li'))
    rung.textContent = name
    rung.style.setProperty('--hue', css(color))
    return rung
  })
  let last = { walker: game.walker, found: 0, bumps: 0, layer: 0, bumpedAt: -Infinity }

  function pulse(color: number[]): void {
    flash.style.color = css(color)
    flash.animate({ opacity: [0.8, 0] }, 600)
  }

  return () => {
    const { walker, levelIndex } = game
    const { level, prizes } = game.maze
    const seconds = game.times[levelIndex]
    const found = prizes.filter(({ taken }) => taken).length
    const layer = layerAt(walker.position[3])
    if (last.walker !== walker) last = { walker, found, bumps: 0, layer, bumpedAt: -Infinity }
    if (found > last.found) {
      pulse(GOLD)
      chime(found === prizes.length ? [12, 16, 19, 24, 28] : [12 + 2 * found, 19 + 2 * found])
    }
    if (walker.bumps > last.bumps) {
      pulse([1, 0.25, 0.25])
      chime([-14, -19])
      last.bumpedAt = seconds
    }
    if (layer !== last.layer) chime([[0, 4, 7, 11][layer]])
    Object.assign(last, { found, bumps: walker.bumps, layer })

    write(title, `${levelIndex + 1} · ${level.name}`)
    write(score, '◆'.repeat(found) + '◇'.repeat(prizes.length - found))
    write(time, clock(seconds))
    write(
      hint,
      seconds < last.bumpedAt + BUMP_SECONDS ? 'A wall is in the way on that side.' : hintFor(game, isTouch()),
    )
    rungs.forEach((rung, i) => {
      rung.hidden = i >= level.layers.length
      rung.classList.toggle('here', i === layer)
      rung.classList.toggle(
        'prize',
        prizes.some(({ taken, position }) => !taken && layerAt(position[3]) === i),
      )
    })
    write(downLabel, labelOf(walker, 'stepDown'))
    write(upLabel, labelOf(walker, 'stepUp'))
    down.hidden = up.hidden = !level.canStep
    turn.hidden = !level.canTurn
  }
}
