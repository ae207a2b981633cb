// Takes a shape's points to the world, the camera and clip space. Every vertex shader starts with this.

layout(location = 0) in vec4 glome_entityColor;
#ifdef POSED
// Declared in pose.glsl.
#elif defined(IS_4D)
layout(location = 1) in mat4 glome_worldFromLocal;
layout(location = 5) in vec4 glome_worldOffset;
#else
layout(location = 1) in mat3x4 glome_worldRows;
#endif
#ifdef PROJECTIVE
layout(location = 6) in vec4 glome_divisorRow;
layout(location = 7) in float glome_divisorOffset;
#endif

// A point of a shape, in the shape's own frame.
struct glome_Point {
  vec4 position;
  vec4 color;
  vec4 normal;
  vec2 uv;
};

// What a material's vertex function is given.
struct Vertex {
  vec4 local;
  vec4 normal;
  vec4 color;
  vec4 world;
};

// mesh.wPerspective's h. A point where it is negative lies beyond the 4D eye.
float glome_divisor(vec4 local) {
#ifdef PROJECTIVE
  float h = dot(glome_divisorRow, local) + glome_divisorOffset;
  return abs(h) < 1e-6 ? 1e-6 : h;
#else
  return 1.0;
#endif
}

vec4 glome_toWorld(vec4 local) {
#ifdef POSED
  return glome_turn(local * glome_poseScale, 1.0) + glome_posePosition;
#elif defined(IS_4D)
  return (glome_worldFromLocal * local + glome_worldOffset) / glome_divisor(local);
#else
  return vec4(vec4(local.xyz, 1.0) * glome_worldRows, local.w);
#endif
}

vec4 glome_toCamera(vec4 local) {
  return glome_eye.cameraFromWorld * glome_toWorld(local) + glome_eye.cameraOffset;
}

// Homogeneous in the divisor, so the hardware clips what lies beyond a 4D eye.
vec4 glome_toClip(vec4 local) {
  return (glome_eye.clipFromWorld * glome_toWorld(local) + glome_eye.clipOffset) * glome_divisor(local);
}

vec4 glome_cross4(vec4 a, vec4 b, vec4 c) {
  vec3 bc = cross(b.xyz, c.xyz);
  return vec4(cross(c.w * b.xyz - b.w * c.xyz, a.xyz) - a.w * bc, dot(a.xyz, bc));
}

// By cofactors, which keep a normal perpendicular under any scale or shear. Its sign is settled for each pixel.
vec4 glome_normalToCamera(vec4 n) {
#ifdef POSED
  vec4 world = glome_turn(n * glome_poseScale.yzwx * glome_poseScale.zwxy * glome_poseScale.wxyz, 1.0);
#elif defined(IS_4D)
  mat4 m = glome_worldFromLocal;
  vec4 world = glome_cross4(n.y * m[0] - n.x * m[1], m[2], m[3]) + glome_cross4(m[0], m[1], n.w * m[2] - n.z * m[3]);
#else
  vec3 x = glome_worldRows[0].xyz, y = glome_worldRows[1].xyz, z = glome_worldRows[2].xyz;
  vec3 yz = cross(y, z);
  vec4 world = vec4(dot(yz, n.xyz), dot(cross(z, x), n.xyz), dot(cross(x, y), n.xyz), dot(x, yz) * n.w);
#endif
  vec4 turned = glome_eye.cameraFromWorld * world;
  return turned * inversesqrt(max(dot(turned, turned), 1e-36));
}

void glome_passOn(glome_Point point) {
  vec4 color = point.color;
  // NaN becomes 0, or blending would spoil what is behind it. Drivers may fold a float comparison with it away.
  bvec4 usable = lessThan(floatBitsToUint(glome_entityColor) & 0x7fffffffu, floatBitsToUint(vec4(1e6)));
  vec4 instanceColor = mix(vec4(0.0), glome_entityColor, usable);
#ifdef FADED
  color.a *= glome_material.opacity;
#else
  color.a = 1.0;
#endif
#ifdef EDGE_COLOR
  glome_vColor = glome_material.edgeColor * vec4(1.0, 1.0, 1.0, color.a * instanceColor.a);
#else
  glome_vColor = color * instanceColor;
#endif
  glome_vCamera = glome_toCamera(point.position);
#ifdef SMOOTH
  glome_vNormal = glome_normalToCamera(point.normal);
#endif
#ifdef PLACED
  glome_vLocal = point.position;
  glome_vWorld = glome_toWorld(point.position);
#endif
#ifdef MAPPED
  glome_vUv = point.uv;
#endif
}
