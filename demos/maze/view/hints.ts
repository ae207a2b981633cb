// One line of advice, for where the player stands.
import type { Game } from '../simulation/game.js'
import { isTouch } from './dom.js'
import { layerAt } from './palette.js'

export function hintFor({ levelIndex, walker, maze }: Game): string {
  const [down, up, turn] = isTouch() ? ['Tap −w', 'Tap +w', 'Tap Turn'] : ['Press Q', 'Press E', 'Press Space']
  const found = maze.prizes.filter(({ taken }) => taken).length
  if (levelIndex === 0) {
    const [, , z, w] = walker.position
    if (layerAt(w) === 0 && z < 5) return 'You went round the wall by way of w.'
    if (layerAt(w) === 0)
      return `${found ? 'The way on is' : 'That ghost is a jewel'} in the next layer. ${up} to step along w.`
    return z > 4 ? 'This layer has a gap in its wall. Walk on.' : `The wall is behind you. ${down} to step back.`
  }
  if (levelIndex === 1)
    return found < 2 ? 'An outline is a wall in the layer of its colour. Step where it is clear.' : ''
  if (levelIndex === 3)
    return found < 1 ? 'Step and turn as you like. The gold needle rises toward jewels above you in w.' : ''
  if (walker.turned) return `Now w is a corridor: walk through the colours. ${turn} to turn back.`
  return found ? `${turn} to turn, and look along w.` : 'You cannot step here. Fetch the jewel ahead first.'
}
