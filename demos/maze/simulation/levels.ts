export interface Level {
  /** Its key in saved progress, so it never changes. */
  id: string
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
    id: 'step',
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
    id: 'ghosts',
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
    id: 'turn',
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
    id: 'knot',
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
