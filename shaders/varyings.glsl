// What passes from vertices to pixels. VARYING is `out` in one stage and `in` in the other.

VARYING vec4 vColor;
VARYING vec4 vCamera;
#ifdef SMOOTH
VARYING vec4 vNormal;
#endif
#if defined(PATTERN) || defined(RAMP) || defined(CUSTOM)
#define PLACED
VARYING vec4 vLocal;
VARYING vec4 vWorld;
#endif
#if defined(TEXTURE) || defined(CUSTOM)
#define MAPPED
VARYING vec2 vUv;
#endif
