// A tetrahedron's section is a triangle or a quadrilateral. Each of four vertices finds one corner of it.

// By which corners are above (bit 0 for corner 1): the edges that are cut, in order round the section. 23 is the edge
// from corner 2, above, to corner 3, below. A triangle repeats its last.
const ivec4 CUT_EDGES[16] = ivec4[](
  ivec4(0), ivec4(12, 13, 14, 14), ivec4(21, 23, 24, 24), ivec4(13, 14, 24, 23),
  ivec4(31, 32, 34, 34), ivec4(12, 14, 34, 32), ivec4(21, 24, 34, 31), ivec4(14, 24, 34, 34),
  ivec4(41, 42, 43, 43), ivec4(12, 13, 43, 42), ivec4(21, 23, 43, 41), ivec4(13, 23, 43, 43),
  ivec4(31, 32, 42, 41), ivec4(12, 32, 42, 42), ivec4(21, 31, 41, 41), ivec4(0));

void main() {
  ivec4 corners = cornersOf(gl_VertexID >> 2);
  aimKnife();
  vec4 heights = vec4(heightOf(corners.x), heightOf(corners.y), heightOf(corners.z), heightOf(corners.w));
  int edge = CUT_EDGES[int(dot(step(0.0, heights), vec4(1.0, 2.0, 4.0, 8.0)))][gl_VertexID & 3];
  gl_Position = NOWHERE;
  if (edge == 0) return;
  int above = edge / 10 - 1, below = edge % 10 - 1;
  Point point = crossing(corners[above], corners[below], heights[above], heights[below]);
  gl_Position = toClip(point.position);
  passOn(point);
}
