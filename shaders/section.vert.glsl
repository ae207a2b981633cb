// A tetrahedron's section is a triangle or a quadrilateral, whose corners are on the edges that join a corner above the
// hyperplane to one below. Each of four vertices finds one of them. It selects by masks, since indexing by a variable is
// slow on some drivers.

// Keeps only the nth 1 of a mask, counting from 0.
vec4 nth(vec4 mask, int n) {
  vec4 before = vec4(0.0, mask.x, mask.x + mask.y, mask.x + mask.y + mask.z);
  return mask * vec4(equal(before, vec4(n)));
}

void main() {
  ivec4 corners = cornersOf(gl_VertexID >> 2);
  aimKnife();
  vec4 heights = vec4(heightOf(corners.x), heightOf(corners.y), heightOf(corners.z), heightOf(corners.w));
  vec4 isAbove = step(0.0, heights);
  int count = int(dot(isAbove, vec4(1.0)));
  gl_Position = NOWHERE;
  if (count == 0 || count == 4) return;

  // A quadrilateral goes round the pairs 00, 01, 11, 10. A triangle keeps its lone corner, and repeats its last vertex.
  int id = gl_VertexID & 3;
  vec4 above = nth(isAbove, count == 2 ? id >> 1 : min(id, count - 1));
  vec4 below = nth(1.0 - isAbove, count == 2 ? ((id + 1) >> 1) & 1 : min(id, 3 - count));
  vec4 starts = vec4(corners);
  Point point = crossing(int(dot(above, starts)), int(dot(below, starts)), dot(above, heights), dot(below, heights));
  gl_Position = toClip(point.position);
  passOn(point);
}
