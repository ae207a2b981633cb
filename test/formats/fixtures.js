// One small file in each format, using most of what the format has.
export const hobj = `o Kite
v 0 0 0 0 / 1 0 0 0.5
v 1 0 0 0 / 0 1 0 1
v 0 1 0 0
v 0 0 0 2 / 1 1 0.25
f 0 1 2
l 2 3
`

/** A tetrahedron as the one cell of a Stella file. */
export const off = `4OFF
4 4 6 1
0 0 0 0.5
1 0 0 0.5
0 1 0 0.5
0 0 0.25 0.5
3 0 1 2
3 0 1 3 255 0 51
3 0 2 3
3 1 2 3
4 3 1 0 2 0 1 255 102
`

export const obj = `mtllib tile.mtl
o Tile
v 0 0 0 1 0 0
v 1 0 0 0 1 0
v 1 1 0 0 0 1
v 0 1 0 0.5 0.5 0.5
v 9 9 9
vt 0.25 0.5
vt 1 0 0
vn 0 0 -1
g top
usemtl Glaze
s off
f 1/1/1 2/2/1 3/1/1 -2/-1/-1
l 1 3
`

export const json = `{
  "name": "Kite",
  "vertices": [
    { "p": [0, 0, 0, 0], "c": [1, 0, 0, 0.5] },
    { "p": [1, 0, 0, 0], "c": [0, 1, 0, 1] },
    { "p": [0, 1, 0, 0] },
    { "p": [0, 0, 0, 2], "c": [1, 1, 0.25] }
  ],
  "facets": [{ "i": [0, 1, 2] }],
  "lines": [{ "i": [2, 3] }]
}
`
