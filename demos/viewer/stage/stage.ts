// The engine and its scene: shows a model as the settings ask.
import { addSystem, createEngine, type Engine, vec4 } from 'glome'
import type { Store } from '../settings.js'
import type { Cell } from '../work/cell.js'
import type { Model } from '../work/model.js'
import type { Snapshot } from '../work/pick-cell.js'
import type { StyledModel } from '../work/style-shape.js'
import { materialFor, tintOf } from './look.js'
import { createMotion, type Motion } from './motion.js'
import { createPane, frame, lensOf, type Pane, showShape, snapshotOf } from './pane.js'
import { createSweep } from './sweep.js'

export interface Stage {
  engine: Engine
  motion: Motion
  /** The second is in use only when both views are shown. */
  panes: Pane[]
  show(model: Model, styledModel: StyledModel): void
  highlight(cell: Cell | null): void
  /** The pane at a pixel, if it shows anything. */
  snapshotAt(pixel: number[]): Snapshot | null
}

export interface StageOptions {
  /** No lag behind the hand. */
  calm: boolean
  onMoved(): void
  onError(error: unknown): void
}

export function createStage(canvas: HTMLCanvasElement, store: Store, options: StageOptions): Stage {
  const { settings } = store
  const engine = createEngine(canvas, { onDemand: true, capacity: 16, onError: options.onError })
  const { world } = engine
  const { Camera, Fly, Mesh, Orbit, Stereo, Trackball, Transform4D } = world.components
  const panes = [1, 2].map((layer) => createPane(world, layer, options.calm ? 0 : 0.04))
  const motion = createMotion(world, panes, settings)
  const sweep = createSweep(world, store, motion)
  let shown: { model: Model; styledModel: StyledModel } | null = null
  let cell: Cell | null = null
  let weight = 1
  const portrait = matchMedia('(orientation: portrait)')

  // What is drawn follows the styled model and not the settings, which are ahead of it while the worker is busy.
  const showsBoth = (): boolean => Boolean(shown?.styledModel.projected && shown.styledModel.cut)
  const isStacked = (): boolean => portrait.matches || world.frame.height > world.frame.width
  const distanceOf = (camera: number): number => vec4.length(Transform4D.position.subarray(camera * 4, camera * 4 + 4))

  function setUp(pane: Pane, index: number): void {
    const { camera, mesh, glow } = pane
    const inUse = index === 0 || showsBoth()
    Trackball.enabled[camera] = Number(inUse && settings.control === 'trackball')
    Orbit.enabled[camera] = Number(inUse && settings.control === 'orbit')
    Fly.enabled[camera] = Number(inUse && settings.control === 'fly')
    Stereo.output[camera] = settings.stereo
    Stereo.swap[camera] = Number(settings.swap)
    Stereo.squint[camera] = settings.squint
    if (!shown) return
    const { shape, is3D } = shown.model
    const cut = index === 1 || !shown.styledModel.projected
    const styled = inUse ? (cut ? shown.styledModel.cut : shown.styledModel.projected) : null
    pane.cut = cut
    showShape(world, mesh, styled?.shape)
    for (const entity of glow) showShape(world, entity, styled ? (cut ? cell?.cut : cell?.projected) : undefined)
    if (!styled) return
    const { radius, k } = lensOf(settings, cut, is3D)
    Transform4D.scale.fill(radius, mesh * 4, mesh * 4 + 4)
    pane.wPerspective = k
    Object.assign(Mesh.material[mesh], materialFor(settings, { shape, is3D, styled, cut, radius, weight }))
    Mesh.color.set(tintOf(styled), mesh * 4)
    Mesh.material[glow[0]].opacity = Mesh.material[mesh].opacity > 0.6 && settings.faces ? 1 : 0.45
  }

  function layOut(): void {
    const [width, height] = !showsBoth() ? [1, 1] : isStacked() ? [1, 0.5] : [0.5, 1]
    const suited = Math.min(Math.sqrt(Math.min(width * world.frame.width, height * world.frame.height) / 700), 1)
    if (suited > 0 && suited !== weight) {
      weight = suited
      refresh()
    }
    frame(world, panes[0], [0, 0, width, height])
    frame(world, panes[1], showsBoth() ? [1 - width, 1 - height, width, height] : [0, 0, 0, 0])
    for (const { camera, mesh, cut, wPerspective } of panes) {
      // Set in every step, since a glide would put back the lens that it began with.
      Camera.wPerspective[camera] = wPerspective
      Camera.section[camera] = Number(cut)
      Camera.orthographic[camera] = Number(settings.flat)
      // Fog dims the far side of a see-through shape, which is what makes a tangle of edges read as a solid.
      const { faces, opacity } = Mesh.material[mesh]
      Camera.fogNear[camera] = Math.max(distanceOf(camera) - 0.2, 0)
      Camera.fogFar[camera] = faces && opacity > 0.6 ? Infinity : distanceOf(camera) + 1.4
    }
  }

  const refresh = (): void => panes.forEach(setUp)
  store.watch(refresh)
  addSystem(world, (_, dt) => {
    if (shown) sweep(shown.model.shape, dt)
    if (motion.update(dt)) options.onMoved()
    layOut()
  })
  engine.start()

  return {
    engine,
    motion,
    panes,
    show(model, styledModel) {
      if (model !== shown?.model) cell = null
      shown = { model, styledModel }
      refresh()
    },
    highlight(next) {
      cell = next
      refresh()
    },
    snapshotAt([x, y]) {
      const beyondHalf = isStacked() ? y > world.frame.height / 2 : x > world.frame.width / 2
      const pane = panes[Number(showsBoth() && beyondHalf)]
      if (!shown) return null
      // The faces that swell near the pole are faded out, and must not take the click.
      const skipsFront = !pane.cut && settings.projection === 'stereographic' && distanceOf(pane.camera) > 1.5
      return snapshotOf(world, pane, skipsFront ? distanceOf(pane.camera) - 1 : null)
    },
  }
}
