// What passes from vertices to pixels. VARYING is `out` in one stage and `in` in the other.

VARYING vec4 glome_vColor;
VARYING vec4 glome_vCamera;
#ifdef SMOOTH
VARYING vec4 glome_vNormal;
#endif
#if defined(PATTERN) || defined(RAMP) || defined(CUSTOM)
#define PLACED
#ifdef GLOME_SLIVERS
// A value taken just outside a sliver can be far off.
centroid
#endif
VARYING vec4 glome_vLocal;
VARYING vec4 glome_vWorld;
#endif
#if defined(TEXTURE) || defined(CUSTOM)
#define MAPPED
VARYING vec2 glome_vUv;
#endif
