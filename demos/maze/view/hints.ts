// One line of advice, for where the player stands.
import type { Move } from '../simulation/commands.js'
import type { Game } from '../simulation/game.js'
import { adviceFor } from '../simulation/guide.js'
import { hiddenAxis, isBusy, type Walker } from '../simulation/walker.js'

const KEYS: Record<Move, string> = { stepDown: 'Q', stepUp: 'E', turn: 'Space' }

/** A move's name on its button. A step leaves the slice, so it goes along w only until the walker turns. */
export function labelOf(walker: Walker, move: Move): string {
  if (move === 'turn') return 'Turn'
  const hidden = hiddenAxis(walker)
  const axis = hidden.findIndex((value) => value !== 0)
  return (hidden[axis] * (move === 'stepUp' ? 1 : -1) > 0 ? '+' : '−') + 'xyzw'[axis]
}

function instruction(game: Game, touch: boolean): string {
  const { walker } = game
  if (isBusy(walker)) return ''
  const advice = adviceFor(game)
  if (advice !== 'stepDown' && advice !== 'stepUp' && advice !== 'turn') return `Walk ${advice}.`
  const label = labelOf(walker, advice)
  const purpose = advice !== 'turn' ? 'step to the next layer' : walker.turned ? 'turn back' : 'look along w'
  return `${touch ? `Tap ${label}` : `Press ${KEYS[advice]}`} to ${purpose}.`
}

/** A level that brings a new move leads the player to its first two jewels. The others only state a rule. */
export function hintFor(game: Game, touch: boolean): string {
  const { walker, maze } = game
  const found = maze.prizes.filter(({ taken }) => taken).length
  if (found >= 2) return ''
  const guided = (lesson: string): string => `${lesson}\n${instruction(game, touch)}`
  switch (maze.level.id) {
    case 'step':
      return guided(found ? 'A wall in one layer has a gap in the next.' : 'A jewel in another layer shows as a ghost.')
    case 'ghosts':
      return 'An outline is a wall in the layer of its colour, or in both if grey. Step where it is clear.'
    case 'turn':
      return guided(
        walker.turned ? 'Now the colours of w lie side by side.' : 'You cannot step here, but you can turn.',
      )
    default:
      return `Step and turn as you like. The gold needle rises when its jewel is toward ${labelOf(walker, 'stepUp')}.`
  }
}
