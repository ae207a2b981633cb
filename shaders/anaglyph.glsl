// Eric Dubois's least-squares fit (2009) for red and cyan glasses, in linear light. Each line gives one channel.
const mat3 glome_THROUGH_RED = mat3(
  0.437, 0.449, 0.164,
  -0.062, -0.062, -0.024,
  -0.048, -0.050, -0.017);
const mat3 glome_THROUGH_CYAN = mat3(
  -0.011, -0.032, -0.007,
  0.377, 0.761, 0.009,
  -0.026, -0.093, 1.234);

vec4 glome_anaglyph(vec4 first, vec4 second) {
  vec3 red = clamp(glome_toLinear(first.rgb) * glome_THROUGH_RED, 0.0, 1.0);
  vec3 cyan = clamp(glome_toLinear(second.rgb) * glome_THROUGH_CYAN, 0.0, 1.0);
  float alpha = max(first.a, second.a);
  return vec4(min(glome_toSrgb(red + cyan), alpha), alpha);
}
