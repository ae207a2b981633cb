// What passes from vertices to pixels. VARYING is `out` in one stage and `in` in the other.

VARYING vec4 vColor;
VARYING vec4 vCamera;
#ifdef SMOOTH
VARYING vec4 vNormal;
#endif
#if defined(PATTERN) || defined(RAMP) || defined(CUSTOM)
#define PLACED
#ifdef CUT
// A cut is full of slivers, and a value taken just outside one can be far off.
centroid
#endif
VARYING vec4 vLocal;
VARYING vec4 vWorld;
#endif
#if defined(TEXTURE) || defined(CUSTOM)
#define MAPPED
VARYING vec2 vUv;
#endif
