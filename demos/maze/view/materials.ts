import { createMaterial, type Material } from 'glome'
import { CELL, WALL_HEIGHT } from '../simulation/grid.js'
import { LAYERS } from './palette.js'

/** Tiles, trim and the shade at a wall's foot are painted from the world position, so they cost no geometry. */
const MASONRY = `
void surface(inout Surface s) {
  vec4 pixel = fwidth(s.world);
  vec4 fromSeam = abs(fract(s.world / 1.5 + 0.5) - 0.5) * 1.5;
  // An axis that does not change across a face draws no seam on it.
  vec4 seams = clamp((0.012 - fromSeam) / (pixel + 1e-6) + 0.5, 0.0, 1.0) * step(3e-5, pixel);
  float seam = max(seams.x, max(seams.z, seams.w));
  float height = s.world.y / ${WALL_HEIGHT.toFixed(2)};
  vec3 hue = s.color.rgb;
  if (height < 0.002) {
    s.color.rgb = hue * 0.3 + 0.04;
    s.emissive = hue * seam * 0.5;
  } else {
    float trim = clamp((abs(height - 0.505) - 0.475) * ${WALL_HEIGHT.toFixed(2)} / (pixel.y + 1e-6) + 0.5, 0.0, 1.0);
    s.color.rgb = hue * mix(0.5, 0.92, height) * (1.0 - 0.3 * max(seam, seams.y));
    s.emissive = mix(hue, vec3(1.0), 0.35) * trim;
  }
}`

export const masonry: Material = createMaterial({
  ramp: LAYERS.map(({ color }) => color),
  rampRange: [0, (LAYERS.length - 1) * CELL],
  rampSpace: 'world',
  surface: MASONRY,
})

/** Outlines only: ghostly faces as large as walls would cover the screen many times over. */
export const cage: Material = createMaterial({
  faces: false,
  edges: true,
  edgeWidth: 2,
  ghostRange: 1.25 * CELL,
})

export const jewel: Material = createMaterial({
  emissive: [0.55, 0.38, 0.08],
  specular: 0.7,
})

export const jewelGhost: Material = createMaterial({
  faces: false,
  edges: true,
  edgeWidth: 2,
  ghostOpacity: 0.45,
  ghostRange: 2.5 * CELL,
})
