// A small stage for reading single pixels.
import { createMaterial, despawn, spawn } from 'glome'
import { quad, stage } from './scenes.page.js'

export * from './scenes.page.js'

/** Orthographic, at 16 pixels to the unit. The origin is the middle of pixel (32, 32). */
export function bench({ camera, ...others } = {}) {
  const lens = { orthographic: true, focus: 65 / 32, fov: Math.PI / 2, ...camera }
  const staged = stage({ width: 65, height: 65, camera: lens, ...others })
  /** The picture with just these entities added. */
  function picture(...inits) {
    const eids = inits.map((init) => spawn(staged.world, init))
    try {
      return staged.shot()
    } finally {
      for (const eid of eids) despawn(staged.world, eid)
    }
  }
  return {
    ...staged,
    picture,
    middle: (...inits) =>
      picture(...inits)
        .at(32, 32)
        .slice(0, 3),
  }
}

/** A square that faces the camera, with uvs. */
export function card(material, transform4D = {}, color) {
  const uvs = [0, 1, 2, 3].map((i) => [Number(i === 1 || i === 2), i >> 1])
  return { transform4D, mesh: { shape: quad(4, { uvs }), material: createMaterial(material), color } }
}

/** 16 pixels a side. From the top left, in reading order: red, green, blue and a mid-tone. */
export function quarters() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 })
  const pen = canvas.getContext('2d')
  for (const [i, color] of ['#f00', '#0f0', '#00f', '#804020'].entries()) {
    pen.fillStyle = color
    pen.fillRect((i % 2) * 8, (i >> 1) * 8, 8, 8)
  }
  return canvas
}

export function quartersOf(image) {
  return [16, 48].flatMap((y) => [16, 48].flatMap((x) => image.at(x, y).slice(0, 3)))
}
