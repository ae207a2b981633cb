export { click, drag, key, type PointerOptions, stepFor, touch, wheel } from './world/scripted-input.js'
