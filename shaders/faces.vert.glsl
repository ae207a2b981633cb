// Faces: a shape's own triangles, or the polygons whose corners a chunk finds.

#ifndef GLOME_FIND_CORNER
layout(location = 1) in vec4 glome_vertexPosition;
layout(location = 2) in vec4 glome_vertexColor;
layout(location = 3) in vec4 glome_vertexNormal;
layout(location = 4) in vec2 glome_vertexUv;
#endif

void main() {
  glome_readPose();
#ifdef GLOME_FIND_CORNER
  glome_Point point;
  gl_Position = glome_NOWHERE;
  if (!GLOME_FIND_CORNER(point)) return;
#else
  glome_Point point = glome_deform(glome_Point(glome_vertexPosition, glome_vertexColor, glome_vertexNormal, glome_vertexUv));
#endif
  gl_Position = glome_toClip(point.position);
  glome_passOn(point);
}
