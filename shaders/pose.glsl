// POSED instances, which carry the parts of their transforms and no matrix.

layout(location = 1) in vec4 posePosition;
layout(location = 2) in vec4 poseScale;
layout(location = 3) in vec4 poseLeft;
#ifdef WIDE
layout(location = 4) in vec4 poseRight;

vec4 hamilton(vec4 a, vec4 b) {
  return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
}
#endif

// By the entity's rotation if `way` is 1, and back if it is -1. Quaternions of any length give a pure rotation.
vec4 turn(vec4 v, float way) {
  vec4 l = vec4(poseLeft.xyz, way * poseLeft.w);
#ifdef WIDE
  vec4 r = vec4(poseRight.xyz, way * poseRight.w);
  return hamilton(hamilton(l, v), r) / sqrt(dot(l, l) * dot(r, r));
#else
  return vec4(v.xyz + 2.0 / dot(l, l) * cross(l.xyz, cross(l.xyz, v.xyz) + l.w * v.xyz), v.w);
#endif
}
