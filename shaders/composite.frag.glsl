// Puts what was drawn off screen onto the destination, with premultiplied alpha.

// For each eye: the opaque picture; the weighted colour sum, with the light let through in alpha; the weight sum.
uniform highp sampler2D layers[6];

out vec4 fragment;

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
}
