// Projected triangles.

layout(location = 8) in vec4 vertexPosition;
layout(location = 9) in vec4 vertexColor;
layout(location = 10) in vec4 vertexNormal;
layout(location = 11) in vec2 vertexUv;

void main() {
  gl_Position = toClip(vertexPosition);
  passOn(Point(vertexPosition, vertexColor, vertexNormal, vertexUv));
}
