// The 4D compass. Nobody walks along y, so its camera drops y and shows the hidden axis as up: the ring is the
// player's section, the arms are the world's axes, and the needle points at the nearest prize.
import {
  createMaterial,
  createShape,
  curve,
  type EntityInit,
  rotor,
  type Shape,
  spawn,
  toScreen,
  toWorld,
  vec4,
} from 'glome'
import type { Game } from '../simulation/game.js'
import { headingOf } from '../simulation/head.js'
import { nearestPrize } from '../simulation/maze.js'
import { stanceOf } from '../simulation/walker.js'
import { css, GOLD } from './palette.js'

export interface Compass {
  /** Before the transforms. */
  aim(): void
  /** After the frame, when the arms' places on the screen are known. */
  label(): void
}

const COMPASS_LAYER = 2
const X = [1, 0, 0, 0]
const ORIGIN = [0, 0, 0, 0]
const GREY = [0.55, 0.6, 0.72]
const ARMS = [
  { name: 'x', tip: X, color: [1, 0.5, 0.5] },
  { name: 'z', tip: [0, 0, 1, 0], color: [0.5, 0.68, 1] },
  { name: 'w', tip: [0, 0, 0, 1], color: [1, 1, 1] },
]

const segment = (from: number[], to: number[]): Shape => createShape({ positions: [from, to], edges: [[0, 1]] })

/** The picture goes wherever the style sheet puts `frame`. */
export function createCompass(game: Game, frame: HTMLElement): Compass {
  const { world } = game
  const { Camera, Mesh, Transform4D } = world.components
  const thin = createMaterial({ edgeWidth: 1.5 })
  const bold = createMaterial({ edgeWidth: 3.5, points: true, pointSize: 8 })
  const draw = (shape: Shape, color: number[], material = thin, rest: EntityInit = {}): number =>
    spawn(world, { mesh: { shape, color, material, layers: COMPASS_LAYER }, ...rest })

  const tilt = rotor.fromAngles(rotor.create(), { yz: -0.5, xz: -0.3, yw: Math.PI / 2 })
  const camera = spawn(world, {
    transform4D: { position: rotor.apply([0, 0, 0, 0], tilt, [0, 0, 4.6, 0]), rotation: tilt },
    camera: { fov: 0.62, layers: COMPASS_LAYER, order: 1, background: [0.045, 0.05, 0.085] },
  })
  const ring = curve((t) => [Math.cos(2 * Math.PI * t), 0, Math.sin(2 * Math.PI * t)], { segments: 40, closed: true })
  draw(ring, GREY)
  draw(
    createShape({
      positions: [
        [-0.16, 0, -1],
        [0, 0, -1.4],
        [0.16, 0, -1],
      ],
      edges: [
        [0, 1],
        [1, 2],
      ],
    }),
    GREY,
  )
  const rose = spawn(world, { transform4D: {} })
  const labels = ARMS.map(({ name, tip, color }) => {
    draw(
      segment(
        tip.map((value) => -0.5 * value),
        tip,
      ),
      color,
      thin,
      { parent: rose },
    )
    const label = frame.appendChild(document.createElement('i'))
    label.textContent = name
    label.style.color = css(color)
    return label
  })
  const needle = draw(segment(ORIGIN, X), GOLD, bold)
  // A plumb line to the ring's plane tells a needle that rises from one that points ahead.
  const plumb = draw(segment(ORIGIN, [0, 0, 0, -1]), GOLD)

  let place = frame.getBoundingClientRect()
  addEventListener('resize', () => {
    place = frame.getBoundingClientRect()
  })

  function aim(): void {
    const { width, height } = world.frame
    const viewport = [place.left / width, place.top / height, place.width / width, place.height / height]
    Camera.viewport.set(viewport, camera * 4)

    const { walker } = game
    const headFromWorld = rotor.multiply(rotor.create(), stanceOf(walker), headingOf(world, game.head))
    Transform4D.rotation.set(rotor.invert(headFromWorld, headFromWorld), rose * 8)
    const prize = nearestPrize(game.maze, walker.position)
    Mesh.visible[needle] = Mesh.visible[plumb] = Number(Boolean(prize))
    if (!prize) return
    const way = vec4.subtract([0, 0, 0, 0], prize.position, walker.position).with(1, 0)
    vec4.normalize(way, rotor.apply(way, headFromWorld, way))
    Transform4D.rotation.set(rotor.between(rotor.create(), X, way), needle * 8)
    Transform4D.position.set(way, plumb * 4)
    Transform4D.scale[plumb * 4 + 3] = way[3]
  }

  function label(): void {
    ARMS.forEach(({ tip }, i) => {
      const at = toScreen(
        world,
        camera,
        toWorld(
          world,
          rose,
          tip.map((value) => 1.22 * value),
        ),
      )
      if (at) labels[i].style.translate = `${at[0] - place.left}px ${at[1] - place.top}px`
    })
  }

  return { aim, label }
}
