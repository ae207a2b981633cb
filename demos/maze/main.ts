import { createEngine } from 'glome'
import { createGame } from './simulation/game.js'
import { byId } from './view/dom.js'
import { showGame } from './view/view.js'

const canvas = byId('scene') as HTMLCanvasElement
// The scene covers every pixel, and a phone's full density would cost four times as much for little gain.
const engine = createEngine(canvas, { pixelRatio: Math.min(devicePixelRatio, 1.5) })
export const game = createGame(engine.world)
showGame(game, canvas)
engine.start()
