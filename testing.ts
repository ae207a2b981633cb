export { click, drag, key, type PointerOptions, stepFor, touch, wheel } from './systems/scripted-input.js'
