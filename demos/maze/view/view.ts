// Shows a game. It reads the simulation, and reaches it only through world.input.
import { addSystem } from 'glome'
import type { Game } from '../simulation/game.js'
import { createCompass } from './compass.js'
import { attachControls } from './controls.js'
import { byId } from './dom.js'
import { createEyes } from './eyes.js'
import { createHud } from './hud.js'
import { createPointer } from './pointer.js'
import { createScenery } from './scenery.js'
import { createScreens } from './screens.js'

export function showGame(game: Game, canvas: HTMLCanvasElement): void {
  const { world } = game
  const compass = createCompass(game, byId('compass'))
  let scenery = createScenery(world, game.maze)

  addSystem(world, (_, dt) => {
    if (scenery.maze !== game.maze) {
      scenery.remove()
      scenery = createScenery(world, game.maze)
    }
    scenery.update(dt)
  })
  addSystem(world, createEyes(game))
  addSystem(world, compass.aim)
  for (const panel of [compass.label, createPointer(game), createHud(game), createScreens(game, canvas)]) {
    addSystem(world, panel, { stage: 'afterFrame' })
  }
  attachControls(world.input, canvas)
}
