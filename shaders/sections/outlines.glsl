// The edges and points of a section.

#if defined(EDGES) || defined(POINTS)
// The crossing on a side that has one end on each side of the hyperplane.
glome_Point glome_crossingOn(int a, int b) {
  float first = glome_heightOf(a), second = glome_heightOf(b);
  if (first >= 0.0) return glome_crossing(a, b, first, second);
  return glome_crossing(b, a, second, first);
}

// A cut edge is a point, and a cut triangle is an edge.
bool glome_cutEnds(ivec4 corners, out glome_Point from, out glome_Point to) {
  glome_aimKnife();
  bool x = glome_heightOf(corners.x) >= 0.0, y = glome_heightOf(corners.y) >= 0.0;
#ifdef POINTS
  if (x == y) return false;
  from = glome_crossingOn(corners.x, corners.y);
  to = from;
#else
  bool z = glome_heightOf(corners.z) >= 0.0;
  if (x == y && y == z) return false;
  ivec3 loneFirst = x == y ? corners.zxy : x == z ? corners.yxz : corners.xyz;
  from = glome_crossingOn(loneFirst.x, loneFirst.y);
  to = glome_crossingOn(loneFirst.x, loneFirst.z);
#endif
  return true;
}
#endif
