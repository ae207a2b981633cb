// How light meets a surface, in the camera's 4D frame.

// The unit normal on the side that the eye sees, whatever the winding or the mirroring.
vec4 glome_visibleNormal(vec3 seen, vec3 toEye) {
  vec3 facet = cross(normalize(dFdx(seen)), normalize(dFdy(seen)));
  facet = dot(facet, facet) > 1e-12 ? normalize(facet) : toEye;
  if (dot(facet, toEye) < 0.0) facet = -facet;
#ifdef SMOOTH
  if (dot(glome_vNormal, glome_vNormal) > 1e-8) return normalize(dot(glome_vNormal.xyz, facet) < 0.0 ? -glome_vNormal : glome_vNormal);
#endif
  return vec4(facet, 0.0);
}

// What has reached a point so far, in linear colours. Only the diffuse part is tinted by the surface.
struct glome_Light {
  vec3 diffuse;
  vec3 glow;
};

// Adds one light, by Lambert and Blinn-Phong with 4D dot products.
void glome_shine(inout glome_Light light, Surface s, vec3 toEye, vec4 toLight, vec3 color) {
  float facing = max(dot(s.normal, toLight), 0.0);
  light.diffuse += color * facing;
#ifdef SHINY
  float aligned = max(dot(s.normal, normalize(toLight + vec4(toEye, 1e-9))), 1e-9);
  light.glow += color * s.specular * pow(aligned, s.shininess) * min(4.0 * facing, 1.0);
#endif
}
