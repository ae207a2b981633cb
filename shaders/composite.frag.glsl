// Puts what was drawn off screen onto the destination, with premultiplied alpha.

// For each eye: the opaque picture, and the two attachments of a pass's own target.
uniform sampler2D glome_layers[6];

// The canvas's top row, counted from the bottom as gl_FragCoord is.
uniform int glome_topRow;

out vec4 glome_fragment;

vec4 glome_picture(sampler2D opaque, sampler2D first, sampler2D second) {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 color = texelFetch(opaque, pixel, 0);
#ifdef GLOME_OVERLAY
  color = GLOME_OVERLAY(color, texelFetch(first, pixel, 0), texelFetch(second, pixel, 0));
#endif
  return color;
}

vec4 glome_secondEye() {
  return glome_picture(glome_layers[3], glome_layers[4], glome_layers[5]);
}

void main() {
  vec4 color = glome_picture(glome_layers[0], glome_layers[1], glome_layers[2]);
#ifdef GLOME_COMPOSITE
  GLOME_COMPOSITE
#endif
  glome_fragment = color;
}
