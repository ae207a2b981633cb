// The colour of a surface before light falls on it. A material's own GLSL comes next, and may change any of it.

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
uniform sampler2D materialTexture;
#endif

// An image's rows are stored from the top, and filtered in linear light.
vec4 sampleTexture(sampler2D image, vec2 uv) {
  vec4 texel = texture(image, vec2(uv.x, 1.0 - uv.y));
  return vec4(toSrgb(texel.rgb), texel.a);
}

vec4 paint() {
  // Multisampling may evaluate a varying outside its triangle.
  vec4 color = clamp(vColor, 0.0, 1.0);
#ifdef TEXTURE
  color *= sampleTexture(materialTexture, vUv);
#endif
#ifdef PATTERN
  // The small shift keeps a face that lies on a border between blocks to one side of it.
  vec4 blocks = vLocal / material.patternSize + 0.002;
  vec4 fromBorder = 0.5 - abs(mod(blocks + 0.5, 2.0) - 1.0);
  vec4 blur = fwidth(blocks);
#ifdef CUT
  // A sliver's derivatives are as far off, so the blur is held to what a few pixels span at this depth.
  float pixel = 2.0 / (gl_FragCoord.w * eye.size.y * length(transpose(eye.clipFromWorld)[1]));
  blur *= min(1.0, 3.0 * pixel / max(length(fwidth(vWorld)), 1e-20));
#endif
  vec4 side = clamp(2.0 * fromBorder / max(blur, 1e-6), -1.0, 1.0);
  color.rgb *= mix(material.patternColor.rgb, vec3(1.0), 0.5 + 0.5 * side.x * side.y * side.z * side.w);
#endif
#ifdef RAMP
  float w = dot(material.rampSpace, vec3(vCamera.w, vWorld.w, vLocal.w));
  float along = clamp((w - material.rampStart) / material.rampLength, 0.0, 1.0) * material.rampLast;
  int first = int(max(min(along, material.rampLast - 1.0), 0.0));
  color.rgb *= mix(material.ramp[first].rgb, material.ramp[first + 1].rgb, along - float(first));
#endif
#ifdef GHOST
  float off = vCamera.w / material.ghostRange;
  color.rgb = mix(material.ghostColors[0].rgb, material.ghostColors[1].rgb, smoothstep(-0.02, 0.02, off));
  color.a *= material.ghostOpacity * (1.0 - smoothstep(0.0, 1.0, abs(off)));
#ifdef EDGES
  // A line needs more opacity than a face to be seen as well.
  color.a = min(3.0 * color.a, 1.0);
#endif
#endif
  return color;
}
