// The turning polytope that shows a prize, and shrinks away once that is taken.
import { query } from 'bitecs'
import { colorByCell, defineComponent, despawn, type Extension, field, polytope, spawn, type With } from 'glome'
import type { MazeWorld } from '../simulation/components.js'
import type { Prize } from '../simulation/maze.js'
import { jewelGhost, jewel as material } from './materials.js'
import { GOLD } from './palette.js'

const FACETS = [GOLD, [1, 0.7, 0.25], [1, 0.97, 0.85], [1, 0.55, 0.35]]
const SHAPES = ['24-cell', 'tesseract', '16-cell', 'o3x3o3o'].map((name) =>
  colorByCell(polytope(name), { colors: FACETS }),
)
const RADIUS = 0.8
const VANISH_SECONDS = 0.3

const jewel = defineComponent('jewel', { prize: field.entity() })

export type JewelWorld = MazeWorld & With<typeof jewel>

function vanish(world: JewelWorld, dt: number): void {
  const { Jewel, Prize, Transform4D } = world.components
  for (const entity of [...query(world, [Jewel])]) {
    if (!Prize.taken[Jewel.prize[entity]]) continue
    const radius = Transform4D.scale[entity * 4] - (RADIUS * dt) / VANISH_SECONDS
    if (radius > 0) Transform4D.scale.fill(radius, entity * 4, entity * 4 + 4)
    else despawn(world, entity)
  }
}

export const jewels = { components: [jewel], systems: [{ run: vanish }] } satisfies Extension

/** `i` chooses its shape and its angle. */
export function spawnJewel(world: JewelWorld, { entity, position }: Prize, i: number, root: number): void {
  const shape = SHAPES[i % SHAPES.length]
  const parent = spawn(world, {
    transform4D: { position, rotation: { xw: 0.5 + i, yz: 0.6, xz: 0.3 }, scale: RADIUS },
    mesh: { shape, material },
    spin: { xw: 0.7, yz: 0.4, xz: 0.3 },
    jewel: { prize: entity },
    parent: root,
  })
  spawn(world, { mesh: { shape, material: jewelGhost }, parent })
}
