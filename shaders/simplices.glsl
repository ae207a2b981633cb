// Reads simplices from a texture, since each vertex must see its whole simplex and attributes would run out.
// After two texels about the shape comes one for each simplex, which says where its corners start.
// A corner is four texels: position, colour, normal and uv.

uniform sampler2D glome_simplices;

const int glome_CENTRE = 0;
const int glome_RADIUS = 1;

// Outside clip space, so a simplex with all its vertices here draws nothing.
const vec4 glome_NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

vec4 glome_texel(int index) {
  return texelFetch(glome_simplices, ivec2(index & (glome_TEXTURE_WIDTH - 1), uint(index) / uint(glome_TEXTURE_WIDTH)), 0);
}

// They are stored in units of four texels, which floats hold exactly.
ivec4 glome_cornersOf(int simplex) {
  return ivec4(glome_texel(simplex + 2)) * 4;
}

glome_Point glome_pointAt(int corner) {
#if defined(SMOOTH) || defined(DEFORMED)
  return glome_deform(glome_Point(glome_texel(corner), glome_texel(corner + 1), glome_texel(corner + 2), vec2(0.0)));
#else
  return glome_Point(glome_texel(corner), glome_texel(corner + 1), vec4(0.0), vec2(0.0));
#endif
}

vec4 glome_positionAt(int corner) {
#ifdef DEFORMED
  return glome_pointAt(corner).position;
#else
  return glome_texel(corner);
#endif
}

glome_Point glome_blend(glome_Point a, glome_Point b, float t) {
  return glome_Point(mix(a.position, b.position, t), mix(a.color, b.color, t), mix(a.normal, b.normal, t), a.uv);
}
