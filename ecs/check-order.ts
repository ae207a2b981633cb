import { invalid } from '../engine/check.js'

/** Throws if a pair of limits would end up the wrong way round. One that is not given has its value at `eid`. */
export function checkOrder<Key extends string>(
  path: string,
  low: Key,
  high: Key,
  values: Partial<Record<Key, number>>,
  columns: Record<Key, Float64Array>,
  eid: number,
): void {
  const least = values[low] ?? columns[low][eid]
  const most = values[high] ?? columns[high][eid]
  if (most < least) throw invalid(`${path}.${high}`, `at least ${low}, which is ${least}`, most)
}
