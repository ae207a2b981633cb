// Projected triangles.

layout(location = 8) in vec4 position;
layout(location = 9) in vec4 color;
layout(location = 10) in vec4 normal;
layout(location = 11) in vec2 uv;

void main() {
  gl_Position = toClip(position);
  passOn(Point(position, color, normal, uv));
}
