// Edges and points, as convex polygons in screen space: two caps of CAP_VERTICES vertices each.
// They are real geometry, so multisampling smooths them like any face.

// Narrows [range.x, range.y] to where a distance that runs from a to b is not negative.
void keepInside(inout vec2 range, float a, float b) {
  if (a < 0.0 && b < 0.0) range = vec2(1.0, 0.0);
  else if (a < 0.0) range.x = max(range.x, a / (a - b));
  else if (b < 0.0) range.y = min(range.y, a / (a - b));
}

#ifdef CUT
// The crossing on a side that has one end on each side of the hyperplane.
Point crossingOn(int a, int b) {
  float first = heightOf(a), second = heightOf(b);
  if (first >= 0.0) return crossing(a, b, first, second);
  return crossing(b, a, second, first);
}

// A cut edge is a point, and a cut triangle is an edge.
bool findEnds(ivec4 corners, out Point from, out Point to) {
  aimKnife();
  bool x = heightOf(corners.x) >= 0.0, y = heightOf(corners.y) >= 0.0;
#ifdef POINTS
  if (x == y) return false;
  from = crossingOn(corners.x, corners.y);
  to = from;
#else
  bool z = heightOf(corners.z) >= 0.0;
  if (x == y && y == z) return false;
  ivec3 loneFirst = x == y ? corners.zxy : x == z ? corners.yxz : corners.xyz;
  from = crossingOn(loneFirst.x, loneFirst.y);
  to = crossingOn(loneFirst.x, loneFirst.z);
#endif
  return true;
}
#else
bool findEnds(ivec4 corners, out Point from, out Point to) {
  from = pointAt(corners.x);
#ifdef POINTS
  to = from;
#else
  to = pointAt(corners.y);
#endif
  return true;
}
#endif

void main() {
#ifdef POINTS
  float width = material.pointSize;
#else
  float width = material.edgeWidth;
#endif
  bool second = gl_VertexID / CAP_VERTICES % 2 == 1;
  gl_Position = NOWHERE;
  Point from, to;
  if (!findEnds(cornersOf(gl_VertexID / (2 * CAP_VERTICES)), from, to)) return;

  // Clip before dividing: an end behind the eye would land on the wrong side of the screen.
  vec4 a = toClip(from.position), b = toClip(to.position);
  vec2 range = vec2(0.0, 1.0);
  keepInside(range, a.w + a.z, b.w + b.z);
  keepInside(range, a.w - a.z, b.w - b.z);
  if (range.x > range.y) return;
  vec4 start = mix(a, b, range.x), end = mix(a, b, range.y);

  vec2 run = (end.xy / end.w - start.xy / start.w) * eye.size;
  vec2 along = dot(run, run) > 1e-4 ? normalize(run) : vec2(1.0, 0.0);
  vec2 cap = CAP[gl_VertexID % CAP_VERTICES] * (second ? 1.0 : -1.0);
  vec2 offset = (along * cap.x + vec2(-along.y, along.x) * cap.y) * width / eye.size;

  gl_Position = second ? end : start;
  gl_Position.xy += offset * gl_Position.w;
  passOn(blend(from, to, second ? range.y : range.x));
}
