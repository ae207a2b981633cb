// The game's own components.
import { defineComponent, type Extension, type With, type World } from 'glome'

/** A tag: the walker cannot enter this entity's mesh, which is a box. */
const wall = defineComponent('wall')

const prize = defineComponent('prize', { taken: false }, { needsTransform: true })

export const pieces = { components: [wall, prize] } satisfies Extension

export type MazeWorld = World & With<typeof pieces>
