// The colour of a surface before light falls on it. Chunks and a material's own GLSL may change any of it.

struct Surface {
  vec4 color;
  vec3 emissive;
  float specular;
  float shininess;
  vec4 normal;
  vec4 local;
  vec4 world;
  vec4 camera;
  vec2 uv;
};

#ifdef TEXTURE
uniform sampler2D glome_materialTexture;
#endif

vec4 glome_paint() {
  // Multisampling may evaluate a varying outside its triangle.
  vec4 color = clamp(glome_vColor, 0.0, 1.0);
#ifdef TEXTURE
  color *= sampleTexture(glome_materialTexture, glome_vUv);
#endif
#ifdef PATTERN
  // The small shift keeps a face that lies on a border between blocks to one side of it.
  vec4 blocks = glome_vLocal / glome_material.patternSize + 0.002;
  vec4 fromBorder = 0.5 - abs(mod(blocks + 0.5, 2.0) - 1.0);
  vec4 blur = fwidth(blocks);
#ifdef GLOME_SLIVERS
  // A sliver's derivatives are as far off, so the blur is held to what a few pixels span at this depth.
  float pixel = 2.0 / (gl_FragCoord.w * glome_eye.size.y * length(transpose(glome_eye.clipFromWorld)[1]));
  blur *= min(1.0, 3.0 * pixel / max(length(fwidth(glome_vWorld)), 1e-20));
#endif
  vec4 side = clamp(2.0 * fromBorder / max(blur, 1e-6), -1.0, 1.0);
  color.rgb *= mix(glome_material.patternColor.rgb, vec3(1.0), 0.5 + 0.5 * side.x * side.y * side.z * side.w);
#endif
#ifdef RAMP
  float w = dot(glome_material.rampSpace, vec3(glome_vCamera.w, glome_vWorld.w, glome_vLocal.w));
  float along = clamp((w - glome_material.rampStart) / glome_material.rampLength, 0.0, 1.0) * glome_material.rampLast;
  int first = int(max(min(along, glome_material.rampLast - 1.0), 0.0));
  color.rgb *= mix(glome_material.ramp[first].rgb, glome_material.ramp[first + 1].rgb, along - float(first));
#endif
  return color;
}
