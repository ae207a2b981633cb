// Edges and points, as convex polygons in screen space: two caps of CAP_VERTICES vertices each.
// They are real geometry, so multisampling smooths them like any face.

// Narrows [range.x, range.y] to where a distance that runs from a to b is not negative.
void glome_keepInside(inout vec2 range, float a, float b) {
  if (a < 0.0 && b < 0.0) range = vec2(1.0, 0.0);
  else if (a < 0.0) range.x = max(range.x, a / (a - b));
  else if (b < 0.0) range.y = min(range.y, a / (a - b));
}

#ifndef GLOME_FIND_ENDS
#define GLOME_FIND_ENDS glome_findEnds
bool glome_findEnds(ivec4 corners, out glome_Point from, out glome_Point to) {
  from = glome_pointAt(corners.x);
#ifdef POINTS
  to = from;
#else
  to = glome_pointAt(corners.y);
#endif
  return true;
}
#endif

void main() {
  glome_readPose();
#ifdef POINTS
  float width = glome_material.pointSize;
  float height = width;
#else
  float width = glome_material.edgeWidth;
  float height = max(width - glome_THIN_EDGE, 0.0);
#endif
  bool second = gl_VertexID / glome_CAP_VERTICES % 2 == 1;
  gl_Position = glome_NOWHERE;
  glome_Point from, to;
  if (!GLOME_FIND_ENDS(glome_cornersOf(gl_VertexID / (2 * glome_CAP_VERTICES)), from, to)) return;

  // Clip before dividing: an end behind the eye would land on the wrong side of the screen.
  vec4 a = glome_toClip(from.position), b = glome_toClip(to.position);
  vec2 range = vec2(0.0, 1.0);
  glome_keepInside(range, a.w + a.z, b.w + b.z);
  glome_keepInside(range, a.w - a.z, b.w - b.z);
  if (range.x > range.y) return;
  vec4 start = mix(a, b, range.x), end = mix(a, b, range.y);

  vec2 run = (end.xy / end.w - start.xy / start.w) * glome_eye.size;
  vec2 along = dot(run, run) > 1e-4 ? normalize(run) : vec2(1.0, 0.0);
  vec2 cap = glome_CAP[gl_VertexID % glome_CAP_VERTICES] * (second ? 1.0 : -1.0);
  vec2 offset = (along * cap.x + vec2(-along.y, along.x) * cap.y) * width / glome_eye.size;

  gl_Position = second ? end : start;
  gl_Position.xy += offset * gl_Position.w;
#ifndef FADED
  // It lies on faces, and stands out of them as a ball or a tube would.
  gl_Position.z = max(gl_Position.z - height * dot(glome_eye.depthPerPixel, gl_Position.zw), -gl_Position.w);
#endif
  glome_passOn(glome_blend(from, to, second ? range.y : range.x));
}
