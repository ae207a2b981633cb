// Reads simplices from a texture, since each vertex must see its whole simplex and attributes would run out.
// Texel i holds where the corners of simplex i start. A corner is four texels: position, colour, normal and uv.

uniform highp sampler2D simplices;

const int COLOR = 1;
const int NORMAL = 2;

// Outside clip space, so a simplex with all its vertices here draws nothing.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

vec4 texel(int index) {
  return texelFetch(simplices, ivec2(index % TEXTURE_WIDTH, index / TEXTURE_WIDTH), 0);
}

// They are stored in units of four texels, which floats hold exactly.
ivec4 cornersOf(int simplex) {
  return ivec4(texel(simplex)) * 4;
}
