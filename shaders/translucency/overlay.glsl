// Lays the weighted mean of the translucent layers over the opaque picture. The sum's alpha is the light let through.

vec4 glome_overlay(vec4 behind, vec4 sum, vec4 weights) {
  vec3 mean = min(sum.rgb / max(weights.r, 1e-7), 1.0);
  return mix(vec4(mean, 1.0), behind, sum.a);
}
