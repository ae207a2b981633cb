// Writes the two sums of McGuire and Bavoil's weighted blended transparency.

layout(location = 1) out vec4 glome_weightSum;

// Nearer layers count for more. Depth is relative to the focus, so the scene's scale does not matter, and the bounds
// keep any number of layers within a half float.
vec4 glome_weigh(vec4 color, vec3 seen) {
  float depth = glome_eye.position.w > 0.0 ? distance(seen, glome_eye.position.xyz) : -seen.z;
  float nearness = glome_eye.focus / max(depth, 1e-3 * glome_eye.focus);
  nearness *= nearness;
  float weight = color.a * clamp(0.5 * nearness * nearness, 0.02, 8.0);
  glome_weightSum = vec4(weight);
  return vec4(color.rgb * weight, color.a);
}
