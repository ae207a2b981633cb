// Shows a game. It reads the simulation, and reaches it only through world.input and the saved times.
import { addExtension, addSystem } from 'glome'
import type { Game } from '../simulation/game.js'
import type { Maze } from '../simulation/maze.js'
import { createCompass } from './compass.js'
import { attachControls } from './controls.js'
import { byId } from './dom.js'
import { createEyes } from './eyes.js'
import { createHud } from './hud.js'
import { jewels } from './jewels.js'
import { createPointer } from './pointer.js'
import { spawnScenery } from './scenery.js'
import { createScreens } from './screens.js'

export function showGame(game: Game, canvas: HTMLCanvasElement): void {
  const world = addExtension(game.world, jewels)
  const compass = createCompass(game, byId('compass'))
  let shown: Maze | undefined

  addSystem(world, () => {
    if (shown !== game.maze) spawnScenery(world, game.maze)
    shown = game.maze
  })
  addSystem(world, createEyes(game))
  addSystem(world, compass.aim)
  for (const panel of [compass.label, createPointer(game), createHud(game), createScreens(game, canvas)]) {
    addSystem(world, panel, { stage: 'afterFrame' })
  }
  attachControls(world.input, canvas)
}
