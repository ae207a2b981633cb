// Reads an entity from the tables (engine/tables.ts), and takes its shape's points and normals to the world.
// Every vertex shader starts with this.

layout(location = 0) in int glome_slot;
uniform sampler2D glome_tables;

vec4 glome_entry(int table) {
  return texelFetch(glome_tables, ivec2((glome_slot & 255) + table * 256, glome_slot >> 8), 0);
}

vec4 glome_column(ivec2 start, int column) {
  return texelFetch(glome_tables, start + ivec2(column, 0), 0);
}

// The fourth numbers of the 3D position and scale are the parent's slot and mesh.wPerspective.
vec4 glome_position3D, glome_rotation3D, glome_scale3D;
vec4 glome_position4D, glome_left, glome_right, glome_scale4D;
mat4 glome_worldFromParent;
vec4 glome_parentOrigin;

// The compiler drops what a variant does not use.
void glome_readPose() {
  glome_position3D = glome_entry(1);
  glome_rotation3D = glome_entry(2);
  glome_scale3D = glome_entry(3);
  glome_position4D = glome_entry(4);
  glome_left = glome_entry(5);
  glome_right = glome_entry(6);
  glome_scale4D = glome_entry(7);
  int parent = int(glome_position3D.w);
  ivec2 at = ivec2((parent & 255) * 5, parent >> 8);
  glome_worldFromParent = mat4(glome_column(at, 0), glome_column(at, 1), glome_column(at, 2), glome_column(at, 3));
  glome_parentOrigin = glome_column(at, 4);
}

vec4 glome_hamilton(vec4 a, vec4 b) {
  return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
}

// By the entity's rotation if `way` is 1, and back if it is -1. Quaternions of any length give a pure rotation.
vec4 glome_turn4D(vec4 v, float way) {
  vec4 l = vec4(glome_left.xyz, way * glome_left.w), r = vec4(glome_right.xyz, way * glome_right.w);
  return glome_hamilton(glome_hamilton(l, v), r) / sqrt(dot(l, l) * dot(r, r));
}

vec3 glome_turn3D(vec3 v, float way) {
  vec4 q = glome_rotation3D;
  return v + 2.0 / dot(q, q) * cross(q.xyz, cross(q.xyz, v) + way * q.w * v);
}

vec4 glome_through4D(vec4 v) {
#ifdef TRANSFORM_4D
  v = glome_turn4D(v * glome_scale4D, 1.0) + glome_position4D;
#endif
  return v;
}

// mesh.wPerspective's h. A point where it is negative lies beyond the 4D eye.
float glome_divisor(vec4 local) {
#ifdef PROJECTIVE
  float h = 1.0 - glome_scale3D.w * glome_through4D(local).w;
  return abs(h) < 1e-6 ? 1e-6 : h;
#else
  return 1.0;
#endif
}

vec4 glome_toWorld(vec4 local) {
  vec4 v = glome_through4D(local);
#ifdef PROJECTIVE
  v = vec4(v.xyz / glome_divisor(local), 0.0);
#endif
#ifdef TRANSFORM_3D
  v.xyz = glome_turn3D(v.xyz * glome_scale3D.xyz, 1.0) + glome_position3D.xyz;
#endif
#ifdef PARENTED
  v = glome_worldFromParent * v + glome_parentOrigin;
#endif
  return v;
}

vec4 glome_cross4(vec4 a, vec4 b, vec4 c) {
  vec3 bc = cross(b.xyz, c.xyz);
  return vec4(cross(c.w * b.xyz - b.w * c.xyz, a.xyz) - a.w * bc, dot(a.xyz, bc));
}

// By cofactors, which keep a normal perpendicular under any scale or shear. Its sign is settled for each pixel.
vec4 glome_normalToWorld(vec4 n) {
#ifdef PROJECTIVE
  // It is shaded flat, as all projected 4D faces are.
  n = vec4(0.0);
#endif
#ifdef TRANSFORM_4D
  n = glome_turn4D(n * glome_scale4D.yzwx * glome_scale4D.zwxy * glome_scale4D.wxyz, 1.0);
#endif
#ifdef TRANSFORM_3D
  vec3 s = glome_scale3D.xyz;
  n = vec4(glome_turn3D(n.xyz * s.yzx * s.zxy, 1.0), n.w * s.x * s.y * s.z);
#endif
#ifdef PARENTED
  mat4 m = glome_worldFromParent;
  n = glome_cross4(n.y * m[0] - n.x * m[1], m[2], m[3]) + glome_cross4(m[0], m[1], n.w * m[2] - n.z * m[3]);
#endif
  return n;
}
