export { createWorld } from './systems/create-world.js'
export { step } from './systems/schedule.js'
