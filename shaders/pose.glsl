// POSED instances, which carry the parts of their transforms and no matrix.

layout(location = 1) in vec4 glome_posePosition;
layout(location = 2) in vec4 glome_poseScale;
layout(location = 3) in vec4 glome_poseLeft;
#ifdef IS_4D
layout(location = 4) in vec4 glome_poseRight;

vec4 glome_hamilton(vec4 a, vec4 b) {
  return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
}
#endif

// By the entity's rotation if `way` is 1, and back if it is -1. Quaternions of any length give a pure rotation.
vec4 glome_turn(vec4 v, float way) {
  vec4 l = vec4(glome_poseLeft.xyz, way * glome_poseLeft.w);
#ifdef IS_4D
  vec4 r = vec4(glome_poseRight.xyz, way * glome_poseRight.w);
  return glome_hamilton(glome_hamilton(l, v), r) / sqrt(dot(l, l) * dot(r, r));
#else
  return vec4(v.xyz + 2.0 / dot(l, l) * cross(l.xyz, cross(l.xyz, v.xyz) + l.w * v.xyz), v.w);
#endif
}
