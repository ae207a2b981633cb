// Reads simplices from a texture, since each vertex must see its whole simplex and attributes would run out.
// After two texels about the shape comes one for each simplex, which says where its corners start.
// A corner is four texels: position, colour, normal and uv.

uniform highp sampler2D simplices;

const int CENTRE = 0;
const int RADIUS = 1;

// Outside clip space, so a simplex with all its vertices here draws nothing.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

vec4 texel(int index) {
  return texelFetch(simplices, ivec2(index & (TEXTURE_WIDTH - 1), uint(index) / uint(TEXTURE_WIDTH)), 0);
}

// They are stored in units of four texels, which floats hold exactly.
ivec4 cornersOf(int simplex) {
  return ivec4(texel(simplex + 2)) * 4;
}

Point pointAt(int corner) {
#ifdef SMOOTH
  return Point(texel(corner), texel(corner + 1), texel(corner + 2), vec2(0.0));
#else
  return Point(texel(corner), texel(corner + 1), vec4(0.0), vec2(0.0));
#endif
}

Point blend(Point a, Point b, float t) {
  return Point(mix(a.position, b.position, t), mix(a.color, b.color, t), mix(a.normal, b.normal, t), a.uv);
}
