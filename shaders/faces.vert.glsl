// Projected triangles.

layout(location = 8) in vec4 position;
layout(location = 9) in vec4 color;
layout(location = 10) in vec4 normal;

void main() {
  gl_Position = toClip(position);
  passOn(position, color);
#ifdef SMOOTH
  vNormal = normalToCamera(normal);
#endif
}
