// Finds where simplices cross the camera's w = 0.

// The camera's w, as a function of a point of the shape.
vec4 heightRow;
float heightOffset;

void aimKnife() {
  mat4 m = eye.cameraFromWorld;
  vec4 row = vec4(m[0].w, m[1].w, m[2].w, m[3].w);
  vec4 origin = toWorld(vec4(0.0));
#ifdef POSED
  heightRow = turn(row, -1.0) * poseScale;
#elif defined(WIDE)
  heightRow = row * worldFromLocal;
#else
  heightRow = vec4((worldRows * row.xyz).xyz, row.w);
#endif
  heightOffset = dot(row, origin) + eye.cameraOffset.w;
  // Cut a hair nearer to the shape's centre than asked, by more than any rounding. A cut through a vertex, an edge or
  // a whole cell is then an ordinary cut, and shows the cell from either side.
  float hair = 1e-5 * texel(RADIUS).x * length(heightRow) + 5e-7 * (dot(abs(row), abs(origin)) + abs(eye.cameraOffset.w));
  heightOffset += dot(heightRow, texel(CENTRE)) + heightOffset < 0.0 ? hair : -hair;
}

float heightOf(int corner) {
  return dot(heightRow, texel(corner)) + heightOffset;
}

// Callers give the corner above first, so that all simplices at an edge get the very same point and leave no crack.
Point crossing(int above, int below, float up, float down) {
  return blend(pointAt(above), pointAt(below), up / (up - down));
}
