// A box's section has up to six corners, and each of six vertices finds one, by Rezk-Salama and Kolb's method.
// Three paths of three edges climb from the lowest corner to the highest, and each crosses the hyperplane once. Between
// two paths lies one more edge; if that does not cross, its vertex repeats the one before.

bool glome_cutCorner(out glome_Point point) {
  int box = int(uint(gl_VertexID) / 6u), id = gl_VertexID - box * 6;
  int first = glome_cornersOf(box).x;
  glome_aimKnife();
  // Corners are four texels apart, so the box's three axes are the bits 4, 8 and 16.
  vec3 neighbours = vec3(glome_heightOf(first + 4), glome_heightOf(first + 8), glome_heightOf(first + 16));
  int lowest = int(dot(vec3(lessThan(neighbours, vec3(glome_heightOf(first)))), vec3(4.0, 8.0, 16.0)));
  int axis = 4 << (id >> 1), next = axis == 16 ? 4 : axis * 2;
  // The path's corners, and where the edge beside it starts. That edge ends at the path's third corner.
  ivec4 path = first + (lowest ^ ivec4(0, axis, axis | next, 28));
  int beside = first + (lowest ^ next);
  vec4 heights = vec4(glome_heightOf(path.x), glome_heightOf(path.y), glome_heightOf(path.z), glome_heightOf(path.w));
  if (heights.x >= 0.0 || heights.w < 0.0) return false;

  ivec2 ends = heights.y >= 0.0 ? path.xy : heights.z >= 0.0 ? path.yz : path.zw;
  vec2 span = heights.y >= 0.0 ? heights.xy : heights.z >= 0.0 ? heights.yz : heights.zw;
  float besideHeight = glome_heightOf(beside);
  if ((id & 1) == 1 && besideHeight < 0.0 && heights.z >= 0.0) {
    ends = ivec2(beside, path.z);
    span = vec2(besideHeight, heights.z);
  }
  point = glome_crossing(ends.y, ends.x, span.y, span.x);
  return true;
}
