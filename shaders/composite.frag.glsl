// Puts what was drawn off screen onto the destination, with premultiplied alpha.

// For each eye: the opaque picture; the weighted colour sum, with the light let through in alpha; the weight sum.
uniform highp sampler2D layers[6];

// The canvas's top row, counted from the bottom as gl_FragCoord is.
uniform int topRow;

out vec4 fragment;

// Eric Dubois's least-squares fit (2009) for red and cyan glasses, in linear light. Each line gives one channel.
const mat3 THROUGH_RED = mat3(
  0.437, 0.449, 0.164,
  -0.062, -0.062, -0.024,
  -0.048, -0.050, -0.017);
const mat3 THROUGH_CYAN = mat3(
  -0.011, -0.032, -0.007,
  0.377, 0.761, 0.009,
  -0.026, -0.093, 1.234);

vec4 picture(highp sampler2D opaque, highp sampler2D colorSum, highp sampler2D weightSum) {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 behind = texelFetch(opaque, pixel, 0);
#ifdef WEIGHTED
  vec4 sum = texelFetch(colorSum, pixel, 0);
  vec3 mean = min(sum.rgb / max(texelFetch(weightSum, pixel, 0).r, 1e-7), 1.0);
  return mix(vec4(mean, 1.0), behind, sum.a);
#else
  return behind;
#endif
}

void main() {
  fragment = picture(layers[0], layers[1], layers[2]);
#ifdef INTERLACED
  if ((topRow - int(gl_FragCoord.y)) % 2 == 1) fragment = picture(layers[3], layers[4], layers[5]);
#endif
#ifdef ANAGLYPH
  vec4 second = picture(layers[3], layers[4], layers[5]);
  vec3 red = clamp(toLinear(fragment.rgb) * THROUGH_RED, 0.0, 1.0);
  vec3 cyan = clamp(toLinear(second.rgb) * THROUGH_CYAN, 0.0, 1.0);
  float alpha = max(fragment.a, second.a);
  fragment = vec4(min(toSrgb(red + cyan), alpha), alpha);
#endif
}
