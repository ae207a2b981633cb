// Finds where simplices cross the camera's w = 0.

// The camera's w, as a function of a point of the shape.
vec4 glome_heightRow;
float glome_heightOffset;

void glome_aimKnife() {
  mat4 m = glome_eye.cameraFromWorld;
  vec4 row = vec4(m[0].w, m[1].w, m[2].w, m[3].w);
  vec4 origin = glome_toWorld(vec4(0.0));
  glome_heightRow = row;
#ifdef PARENTED
  glome_heightRow *= glome_worldFromParent;
#endif
#ifdef TRANSFORM_3D
  glome_heightRow.xyz = glome_turn3D(glome_heightRow.xyz, -1.0) * glome_scale3D.xyz;
#endif
#ifdef TRANSFORM_4D
  glome_heightRow = glome_turn4D(glome_heightRow, -1.0) * glome_scale4D;
#endif
  glome_heightOffset = dot(row, origin) + glome_eye.cameraOffset.w;
  // Cut a hair nearer to the shape's centre than asked, by more than any rounding. A cut through a vertex, an edge or
  // a whole cell is then an ordinary cut, and shows the cell from either side.
  float hair = 1e-5 * glome_texel(glome_RADIUS).x * length(glome_heightRow) + 5e-7 * (dot(abs(row), abs(origin)) + abs(glome_eye.cameraOffset.w));
  glome_heightOffset += dot(glome_heightRow, glome_texel(glome_CENTRE)) + glome_heightOffset < 0.0 ? hair : -hair;
}

float glome_heightOf(int corner) {
  return dot(glome_heightRow, glome_positionAt(corner)) + glome_heightOffset;
}

// Callers give the corner above first, so that all simplices at an edge get the very same point and leave no crack.
glome_Point glome_crossing(int above, int below, float up, float down) {
  return glome_blend(glome_pointAt(above), glome_pointAt(below), up / (up - down));
}
