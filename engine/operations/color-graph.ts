// Colouring a graph so that neighbours differ. Doing that whenever it can be done is NP-hard, so this is Brélaz's
// heuristic: always colour next the node whose neighbours already have the most colours.

interface Attempt {
  choices: number[]
  clashes: number
}

/** With `spread`, a free choice goes to the colour used least so far. Without, it goes to the first. */
function attempt(neighbours: readonly number[][], colors: number, spread: boolean): Attempt {
  const choices = neighbours.map(() => -1)
  const seen = neighbours.map(() => new Set<number>())
  const uses = new Uint32Array(colors)
  const nearby = new Uint32Array(colors)
  // Nodes by how many colours they see. One that sees more is queued again, and skipped when its old place comes up.
  const queues = [[...neighbours.keys()].reverse()]
  let clashes = 0
  while (queues.length) {
    const node = queues[queues.length - 1]?.pop()
    if (node === undefined) queues.pop()
    if (node === undefined || choices[node] >= 0) continue
    nearby.fill(0)
    for (const other of neighbours[node]) if (choices[other] >= 0) nearby[choices[other]]++
    let best = 0
    for (let color = 1; color < colors; color++) {
      if ((nearby[color] - nearby[best] || (spread ? uses[color] - uses[best] : 0)) < 0) best = color
    }
    choices[node] = best
    uses[best]++
    clashes += nearby[best]
    for (const other of neighbours[node]) {
      if (choices[other] >= 0 || seen[other].has(best)) continue
      const { size } = seen[other].add(best)
      queues[size] ??= []
      queues[size].push(other)
    }
  }
  return { choices, clashes }
}

/** A number below `colors` for each node. They are used evenly, unless being thrifty gives fewer clashes. */
export function colorGraph(neighbours: readonly number[][], colors: number): number[] {
  const even = attempt(neighbours, colors, true)
  const thrifty = even.clashes ? attempt(neighbours, colors, false) : even
  return (thrifty.clashes < even.clashes ? thrifty : even).choices
}
