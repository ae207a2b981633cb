/** The list itself if it has room for `length` numbers, and else a longer copy. */
export function grown<T extends Float64Array | Int32Array>(list: T, length: number): T {
  if (length <= list.length) return list
  const longer = new (list.constructor as new (length: number) => T)(length * 2)
  longer.set(list)
  return longer
}
