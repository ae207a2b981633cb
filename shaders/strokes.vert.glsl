// Edges and points, as convex polygons in screen space: two caps of CAP_VERTICES vertices each.
// They are real geometry, so multisampling smooths them like any face.

// Narrows [range.x, range.y] to where a distance that runs from a to b is not negative.
void keepInside(inout vec2 range, float a, float b) {
  if (a < 0.0 && b < 0.0) range = vec2(1.0, 0.0);
  else if (a < 0.0) range.x = max(range.x, a / (a - b));
  else if (b < 0.0) range.y = min(range.y, a / (a - b));
}

void main() {
  ivec4 corners = cornersOf(gl_VertexID / (2 * CAP_VERTICES));
  bool second = gl_VertexID / CAP_VERTICES % 2 == 1;
  gl_Position = NOWHERE;

#ifdef POINTS
  float width = material.pointSize;
  corners.y = corners.x;
#else
  float width = material.edgeWidth;
#endif
  vec4 from = texel(corners.x), to = texel(corners.y);
  vec4 fromColor = texel(corners.x + COLOR), toColor = texel(corners.y + COLOR);

  // Clip before dividing: an end behind the eye would land on the wrong side of the screen.
  vec4 a = toClip(from), b = toClip(to);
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
  float t = second ? range.y : range.x;
  passOn(mix(from, to, t), mix(fromColor, toColor, t));
}
