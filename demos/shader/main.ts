import { createEngine, createMaterial, duocylinder, spawn } from 'glome'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const engine = createEngine(canvas)
const { world } = engine

const material = createMaterial({
  specular: 0.6,
  shininess: 90,
  uniforms: { time: 0, hot: [1, 0.5, 0.12], cold: [0.15, 0.7, 1] },
  surface: `
    void surface(inout Surface s) {
      // A gyroid with a fourth term, in the shape's own frame, so its veins run through the solid.
      vec4 p = 7.0 * s.local;
      float field = dot(sin(p), cos(p.yzwx + 0.4 * time));
      float vein = exp(-14.0 * abs(field)) + 0.45 * exp(-2.5 * abs(field));
      float contour = smoothstep(0.7, 1.0, cos(16.0 * field));
      vec3 tint = mix(cold, hot, smoothstep(-0.5, 0.5, s.local.w + s.local.x));
      s.color.rgb = vec3(0.07, 0.08, 0.13) + 0.3 * contour * tint;
      s.emissive = tint * vein + 0.3 * pow(vein, 4.0);
    }`,
})
spawn(world, {
  transform4D: { rotation: { xw: 0.7, yz: 0.6, xz: 0.5, yw: 0.3 } },
  mesh: { shape: duocylinder({ segments: 64 }), material },
  spin: { xw: 0.15, yz: 0.1 },
})
const camera = spawn(world, {
  transform4D: { position: [0, 0, 5, 0] },
  camera: { section: true, background: [0.02, 0.02, 0.04] },
  trackball: {},
})

requestAnimationFrame(function animate() {
  material.uniforms.time = world.frame.time
  world.components.Camera.fov[camera] = 2 * Math.atan(0.32 * Math.max(1, innerHeight / innerWidth))
  requestAnimationFrame(animate)
})
engine.start()
