// Takes a shape's points to the world, the camera and clip space. Every vertex shader starts with this.

layout(location = 0) in vec4 entityColor;
#ifdef POSED
// Declared in pose.glsl.
#elif defined(WIDE)
layout(location = 1) in mat4 worldFromLocal;
layout(location = 5) in vec4 worldOffset;
#else
layout(location = 1) in mat3x4 worldRows;
#endif
#ifdef PROJECTIVE
layout(location = 6) in vec4 divisorRow;
layout(location = 7) in float divisorOffset;
#endif

// A point of a shape, in the shape's own frame.
struct Point {
  vec4 position;
  vec4 color;
  vec4 normal;
  vec2 uv;
};

// mesh.wPerspective's h. A point where it is negative lies beyond the 4D eye.
float divisor(vec4 local) {
#ifdef PROJECTIVE
  float h = dot(divisorRow, local) + divisorOffset;
  return abs(h) < 1e-6 ? 1e-6 : h;
#else
  return 1.0;
#endif
}

vec4 toWorld(vec4 local) {
#ifdef POSED
  return turn(local * poseScale, 1.0) + posePosition;
#elif defined(WIDE)
  return (worldFromLocal * local + worldOffset) / divisor(local);
#else
  return vec4(vec4(local.xyz, 1.0) * worldRows, local.w);
#endif
}

vec4 toCamera(vec4 local) {
  return eye.cameraFromWorld * toWorld(local) + eye.cameraOffset;
}

// Homogeneous in the divisor, so the hardware clips what lies beyond a 4D eye.
vec4 toClip(vec4 local) {
  return (eye.clipFromWorld * toWorld(local) + eye.clipOffset) * divisor(local);
}

vec4 cross4(vec4 a, vec4 b, vec4 c) {
  vec3 bc = cross(b.xyz, c.xyz);
  return vec4(cross(c.w * b.xyz - b.w * c.xyz, a.xyz) - a.w * bc, dot(a.xyz, bc));
}

// By cofactors, which keep a normal perpendicular under any scale or shear. Its sign is settled for each pixel.
vec4 normalToCamera(vec4 n) {
#ifdef POSED
  vec4 world = turn(n * poseScale.yzwx * poseScale.zwxy * poseScale.wxyz, 1.0);
#elif defined(WIDE)
  mat4 m = worldFromLocal;
  vec4 world = cross4(n.y * m[0] - n.x * m[1], m[2], m[3]) + cross4(m[0], m[1], n.w * m[2] - n.z * m[3]);
#else
  vec3 x = worldRows[0].xyz, y = worldRows[1].xyz, z = worldRows[2].xyz;
  vec3 yz = cross(y, z);
  vec4 world = vec4(dot(yz, n.xyz), dot(cross(z, x), n.xyz), dot(cross(x, y), n.xyz), dot(x, yz) * n.w);
#endif
  vec4 turned = eye.cameraFromWorld * world;
  return turned * inversesqrt(max(dot(turned, turned), 1e-36));
}

void passOn(Point point) {
  vec4 color = point.color;
  // NaN fails the comparison and becomes 0. Blended, it would spoil what is behind it too.
  vec4 instanceColor = mix(vec4(0.0), entityColor, lessThan(abs(entityColor), vec4(1e6)));
#ifdef FADED
  color.a *= material.opacity;
#else
  color.a = 1.0;
#endif
#ifdef EDGE_COLOR
  vColor = material.edgeColor * vec4(1.0, 1.0, 1.0, color.a * instanceColor.a);
#else
  vColor = color * instanceColor;
#endif
  vCamera = toCamera(point.position);
#ifdef SMOOTH
  vNormal = normalToCamera(point.normal);
#endif
#ifdef PLACED
  vLocal = point.position;
  vWorld = toWorld(point.position);
#endif
#ifdef MAPPED
  vUv = point.uv;
#endif
}
