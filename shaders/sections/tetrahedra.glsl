// A tetrahedron's section is a triangle or a quadrilateral, whose corners are on the edges that join a corner above the
// hyperplane to one below. Each of four vertices finds one of them. It selects by masks, since indexing by a variable is
// slow on some drivers.

#if !defined(GLOME_BOXES) && !defined(EDGES) && !defined(POINTS)
// Keeps only the nth 1 of a mask, counting from 0.
vec4 glome_nth(vec4 mask, int n) {
  vec4 before = vec4(0.0, mask.x, mask.x + mask.y, mask.x + mask.y + mask.z);
  return mask * vec4(equal(before, vec4(n)));
}

bool glome_cutCorner(out glome_Point point) {
  ivec4 corners = glome_cornersOf(gl_VertexID >> 2);
  glome_aimKnife();
  vec4 heights = vec4(glome_heightOf(corners.x), glome_heightOf(corners.y), glome_heightOf(corners.z), glome_heightOf(corners.w));
  vec4 isAbove = step(0.0, heights);
  int count = int(dot(isAbove, vec4(1.0)));
  if (count == 0 || count == 4) return false;

  // A quadrilateral goes round the pairs 00, 01, 11, 10. A triangle keeps its lone corner, and repeats its last vertex.
  int id = gl_VertexID & 3;
  vec4 above = glome_nth(isAbove, count == 2 ? id >> 1 : min(id, count - 1));
  vec4 below = glome_nth(1.0 - isAbove, count == 2 ? ((id + 1) >> 1) & 1 : min(id, 3 - count));
  vec4 starts = vec4(corners);
  point = glome_crossing(int(dot(above, starts)), int(dot(below, starts)), dot(above, heights), dot(below, heights));
#if defined(DEFORMED) && defined(SMOOTH)
  // A flat cell whose normal the vertex function leaves alone is shaded as it now lies.
  vec4 normal = glome_texel(corners.x + 2);
  bool isFlat = normal == glome_texel(corners.y + 2) && normal == glome_texel(corners.z + 2) && normal == glome_texel(corners.w + 2);
  glome_Point first = glome_pointAt(corners.x);
  if (isFlat && first.normal == normal) {
    vec4 from = first.position;
    point.normal = glome_cross4(glome_positionAt(corners.y) - from, glome_positionAt(corners.z) - from, glome_positionAt(corners.w) - from);
    point.normal *= inversesqrt(max(dot(point.normal, point.normal), 1e-36));
  }
#endif
  return true;
}
#endif
