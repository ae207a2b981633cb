import { addSystem, createEngine, createMaterial, hypersphere, spawn } from 'glome'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const engine = createEngine(canvas)
const { world } = engine

const material = createMaterial({
  specular: 0.6,
  shininess: 90,
  uniforms: { time: 0, hot: [1, 0.5, 0.12], cold: [0.15, 0.7, 1] },
  // A wave that travels along y and w. It moves the solid before the cut, so the section is a true one.
  reach: 0.11,
  vertex: `
    void vertex(inout Vertex v) {
      vec4 k = vec4(0.0, 6.0, 0.0, 6.0);
      float phase = dot(k, v.local) - 1.5 * time;
      float swell = 1.0 + 0.11 * sin(phase);
      // A normal leans away from the way that the swell rises along the surface.
      v.normal -= 0.11 * cos(phase) / swell * (k - dot(k, v.normal) * v.normal);
      v.local *= swell;
    }`,
  surface: `
    void surface(inout Surface s) {
      // A gyroid with a fourth term, in the shape's own frame, so its veins run through the solid.
      vec4 p = 7.0 * s.local;
      float field = dot(sin(p), cos(p.yzwx + 0.4 * time));
      float vein = exp(-14.0 * abs(field)) + 0.45 * exp(-2.5 * abs(field));
      float contour = smoothstep(0.7, 1.0, cos(16.0 * field));
      vec3 tint = mix(cold, hot, smoothstep(-0.5, 0.5, s.local.w + s.local.x));
      s.color.rgb = vec3(0.16, 0.18, 0.28) + 0.3 * contour * tint;
      s.emissive = tint * vein + 0.3 * pow(vein, 4.0);
    }`,
})
spawn(world, {
  transform4D: { rotation: { xy: 0.4, xw: 0.3 }, scale: 1.2 },
  mesh: { shape: hypersphere({ segments: 40 }), material },
  spin: { xw: 0.15, yz: 0.1 },
})
const camera = spawn(world, {
  transform4D: { position: [0, 0, 5, 0] },
  camera: { section: true, background: [0.02, 0.02, 0.04] },
  trackball: {},
})

addSystem(world, () => {
  material.uniforms.time = world.frame.time
  world.components.Camera.fov[camera] = 2 * Math.atan(0.32 * Math.max(1, innerHeight / innerWidth))
})
engine.start()
