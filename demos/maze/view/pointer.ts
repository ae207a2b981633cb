// The marker on the nearest prize. It slides to the screen's edge when the prize is out of view.
import { rotor, toScreen, vec4 } from 'glome'
import type { Game } from '../simulation/game.js'
import { CELL } from '../simulation/grid.js'
import { headingOf } from '../simulation/head.js'
import { nearestPrize } from '../simulation/maze.js'
import { stanceOf } from '../simulation/walker.js'
import { byId, write } from './dom.js'
import { css, LAYERS, layerAt } from './palette.js'

/** CSS pixels that keep it clear of the edge, and of the panels above and below. */
const MARGIN = [70, 150]
/** It floats above the prize, so as not to hide it. */
const LIFT = [0, 0.95, 0, 0]

export function createPointer(game: Game): () => void {
  const element = byId('pointer')
  const text = byId('pointer-text')
  return () => {
    const { world, walker } = game
    const prize = nearestPrize(game.maze, walker.position)
    if (!prize) return
    const { width, height } = world.frame
    const facing = rotor.multiply(rotor.create(), stanceOf(walker), headingOf(world, game.head))
    const way = vec4.subtract([0, 0, 0, 0], prize.position, walker.position)
    const [right, , back, off] = rotor.apply(way, rotor.invert(facing, facing), way)
    const here = Math.hypot(right, back) < 1.2
    const seen = here
      ? [width / 2, height / 2]
      : toScreen(world, game.head, vec4.add([0, 0, 0, 0], prize.position, LIFT))
    const [x, y] = seen ?? [right < 0 ? 0 : width, height / 2]
    const left = Math.min(Math.max(x, MARGIN[0]), width - MARGIN[0])
    const margin = Math.min(MARGIN[1], height / 4)
    const top = left === x ? Math.min(Math.max(y, margin), height - margin) : 0.6 * height
    element.style.translate = `${left}px ${top}px`
    element.style.setProperty('--angle', `${90 * Math.sign(left - x)}deg`)

    const layer = LAYERS[layerAt(prize.position[3])]
    const where = Math.abs(off) < CELL / 2 ? '' : walker.turned ? ' · off this slice' : ` · in ${layer.name}`
    element.style.color = css(layer.color)
    write(text, `${Math.round(vec4.length(way))} m${where}`)
  }
}
