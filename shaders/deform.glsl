// Runs a material's vertex function, which comes just before this.

glome_Point glome_deform(glome_Point point) {
#ifdef DEFORMED
  Vertex v = Vertex(point.position, point.normal, point.color, glome_toWorld(point.position));
  vertex(v);
#ifndef OWN_ALPHA
  v.color.a = point.color.a;
#endif
  return glome_Point(v.local, v.color, v.normal, point.uv);
#else
  return point;
#endif
}
