// Colours every face, edge and point.

in vec4 vColor;
in vec4 vCamera;
in vec4 vNormal;

layout(location = 0) out vec4 fragment;
#ifdef WEIGHTED
layout(location = 1) out vec4 weightSum;
#endif

// The unit normal on the side that the eye sees, whatever the winding or the mirroring.
vec4 visibleNormal(vec3 seen, vec3 toEye) {
  vec3 facet = cross(normalize(dFdx(seen)), normalize(dFdy(seen)));
  facet = dot(facet, facet) > 1e-12 ? normalize(facet) : toEye;
  if (dot(facet, toEye) < 0.0) facet = -facet;
#ifdef SMOOTH
  if (dot(vNormal, vNormal) > 1e-8) return normalize(dot(vNormal.xyz, facet) < 0.0 ? -vNormal : vNormal);
#endif
  return vec4(facet, 0.0);
}

void main() {
  // Multisampling may evaluate a varying outside its triangle.
  vec4 color = clamp(vColor, 0.0, 1.0);
  // Where the 4D perspective puts this point in the camera's 3D space.
  float kw = eye.wPerspective * vCamera.w;
  vec3 seen = vec3(vCamera.xy, vCamera.z + eye.focus * kw) / (1.0 - kw);

#ifdef LIT
  vec3 toEye = normalize(eye.position.xyz - seen * eye.position.w);
  vec4 normal = visibleNormal(seen, toEye);
  vec3 light = lights.ambient;
  for (int i = 0; i < int(lights.count); i++) light += lights.colors[i].rgb * max(dot(normal, lights.places[i]), 0.0);
  color.rgb = toSrgb(toLinear(color.rgb) * light);
#endif

#ifdef WEIGHTED
  // Nearer layers count for more. Depth is relative to the focus, so the scene's scale does not matter, and the
  // bounds keep any number of layers within a half float.
  float depth = eye.position.w > 0.0 ? distance(seen, eye.position.xyz) : -seen.z;
  float nearness = eye.focus / max(depth, 1e-3 * eye.focus);
  nearness *= nearness;
  float weight = color.a * clamp(0.5 * nearness * nearness, 0.02, 8.0);
  fragment = vec4(color.rgb * weight, color.a);
  weightSum = vec4(weight);
#else
  fragment = vec4(color.rgb * color.a, color.a);
#endif
}
