/** Rows of indices, packed: row i runs from `items[starts[i]]` up to, but without, `items[starts[i + 1]]`. */
export interface IndexLists {
  readonly starts: Uint32Array
  readonly items: Uint32Array
}

export function indexLists(rows: readonly ArrayLike<number>[]): IndexLists {
  const starts = new Uint32Array(rows.length + 1)
  for (let i = 0; i < rows.length; i++) starts[i + 1] = starts[i] + rows[i].length
  const items = new Uint32Array(starts[rows.length])
  for (let i = 0; i < rows.length; i++) items.set(rows[i], starts[i])
  return { starts, items }
}

export function listCount(lists: IndexLists): number {
  return lists.starts.length - 1
}

/** A view of one row, not a copy. */
export function listAt(lists: IndexLists, row: number): Uint32Array {
  return lists.items.subarray(lists.starts[row], lists.starts[row + 1])
}
