// Lights and writes every face, edge and point. All of it happens in the camera's 4D frame.

layout(location = 0) out vec4 fragment;
#ifdef WEIGHTED
layout(location = 1) out vec4 weightSum;
#endif

// The unit normal on the side that the eye sees, whatever the winding or the mirroring.
vec4 visibleNormal(vec3 seen, vec3 toEye) {
  vec3 facet = cross(normalize(dFdx(seen)), normalize(dFdy(seen)));
  facet = dot(facet, facet) > 1e-12 ? normalize(facet) : toEye;
  if (dot(facet, toEye) < 0.0) facet = -facet;
#ifdef SMOOTH
  if (dot(vNormal, vNormal) > 1e-8) return normalize(dot(vNormal.xyz, facet) < 0.0 ? -vNormal : vNormal);
#endif
  return vec4(facet, 0.0);
}

// Lambert and Blinn-Phong, with 4D dot products.
vec3 illuminate(Surface s, vec3 toEye) {
  vec3 diffuse = lights.ambient;
  vec3 glow = s.emissive;
  for (int i = 0; i < int(lights.count); i++) {
    vec4 toLight = lights.places[i];
    vec4 light = lights.colors[i];
    if (light.a > 0.0) {
      toLight -= vCamera;
      float away = max(length(toLight), 1e-12);
      float left = max(1.0 - away * light.a, 0.0);
      toLight /= away;
      light.rgb *= left * left;
    }
    float facing = max(dot(s.normal, toLight), 0.0);
    diffuse += light.rgb * facing;
#ifdef SHINY
    float aligned = max(dot(s.normal, normalize(toLight + vec4(toEye, 1e-9))), 1e-9);
    glow += light.rgb * s.specular * pow(aligned, s.shininess) * min(4.0 * facing, 1.0);
#endif
  }
  return toSrgb(toLinear(s.color.rgb) * diffuse + glow);
}

void main() {
  // Where the 4D perspective puts this point in the camera's 3D space.
  float kw = eye.wPerspective * vCamera.w;
  vec3 seen = vec3(vCamera.xy, vCamera.z + eye.focus * kw) / (1.0 - kw);

  Surface s;
  s.color = paint();
#if defined(LIT) || defined(CUSTOM)
  vec3 toEye = normalize(eye.position.xyz - seen * eye.position.w);
  s.normal = visibleNormal(seen, toEye);
  s.emissive = material.emissive;
  s.specular = material.specular;
  s.shininess = material.shininess;
#endif
#ifdef CUSTOM
  s.local = vLocal;
  s.world = vWorld;
  s.camera = vCamera;
  s.uv = vUv;
  s.emissive = toSrgb(s.emissive);
  surface(s);
  s.emissive = toLinear(max(s.emissive, 0.0));
  s.color = clamp(s.color, 0.0, 1.0);
#endif
#if defined(MAPPED) && !defined(OWN_ALPHA)
  if (s.color.a < 0.5 * vColor.a) discard;
  s.color.a = clamp(vColor.a, 0.0, 1.0);
#endif
#ifdef LIT
  s.color.rgb = illuminate(s, toEye);
#endif
  vec4 color = s.color;
#ifdef FOG
  color.rgb = mix(color.rgb, lights.fogColor.rgb, clamp((length(vCamera) - lights.fogNear) / lights.fogDepth, 0.0, 1.0));
#endif

#ifdef WEIGHTED
  // Nearer layers count for more. Depth is relative to the focus, so the scene's scale does not matter, and the
  // bounds keep any number of layers within a half float.
  float depth = eye.position.w > 0.0 ? distance(seen, eye.position.xyz) : -seen.z;
  float nearness = eye.focus / max(depth, 1e-3 * eye.focus);
  nearness *= nearness;
  float weight = color.a * clamp(0.5 * nearness * nearness, 0.02, 8.0);
  fragment = vec4(color.rgb * weight, color.a);
  weightSum = vec4(weight);
#else
  fragment = vec4(color.rgb * color.a, color.a);
#endif
}
