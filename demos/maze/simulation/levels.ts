export interface Level {
  name: string
  canStep: boolean
  canTurn: boolean
  /** A map for each layer of w, with x across and z down: # is a wall, * a prize, and S the start, facing up. */
  layers: string[][]
}

/** Writing the layers side by side shows which cells are neighbours along w. */
function sideBySide(picture: string): string[][] {
  const lines = picture.trim().split('\n')
  const rows = lines.map((line) => line.trim().split(/ +/))
  return rows[0].map((_, layer) => rows.map((row) => row[layer]))
}

export const LEVELS: Level[] = [
  {
    name: 'A step aside',
    canStep: true,
    canTurn: false,
    layers: sideBySide(`
      .*.  ###
      ...  ...
      ###  #.#
      ...  .*.
      .S.  ...`),
  },
  {
    name: 'Ghost stories',
    canStep: true,
    canTurn: false,
    layers: sideBySide(`
      *.#..  .#...  ##.##
      ###.#  .#.##  #*...
      ...##  .#.#.  ####.
      .#.#.  ###..  ..###
      .#S#*  *..##  ..###`),
  },
  {
    name: 'A quarter turn',
    canStep: false,
    canTurn: true,
    layers: sideBySide(`
      *..  ##.  #..  #*#
      ###  ###  ###  #.#
      .*.  ...  .#.  ...
      #.#  ###  .##  ###
      #S#  ###  *##  ###`),
  },
  {
    name: 'The knot',
    canStep: true,
    canTurn: true,
    layers: sideBySide(`
      *#...  ..#.#  #.#*#  ..###
      ##.#.  #.#..  #.#.#  ###..
      ...#.  #####  #.###  ..##.
      .####  ..#.#  #.#..  ####.
      S..#*  #.#..  *.#.#  ##*..`),
  },
]
