// Tints what lies off the section by its side, and fades it with distance.

void glome_fadeGhost(inout vec4 color) {
  float off = glome_vCamera.w / glome_material.ghostRange;
  color.rgb = mix(glome_material.ghostColors[0].rgb, glome_material.ghostColors[1].rgb, smoothstep(-0.02, 0.02, off));
  color.a *= glome_material.ghostOpacity * (1.0 - smoothstep(0.0, 1.0, abs(off)));
#ifdef EDGES
  // A line needs more opacity than a face to be seen as well.
  color.a = min(3.0 * color.a, 1.0);
#endif
}
