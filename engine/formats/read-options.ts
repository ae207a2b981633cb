import { fields, oneOf, text } from '../check.js'
import type { Format } from './detect-format.js'
import type { IndexBase } from './index-base.js'

export interface ReadOptions {
  /** The file's name, for messages. */
  name?: string
  /** By default the content tells. */
  format?: Format
  /** The number that hobj's vertex indices count from. By default each object's indices tell. */
  indexBase?: IndexBase
}

export function checkReadOptions(options: unknown): ReadOptions {
  return fields(options, 'options', {
    name: text,
    format: oneOf<Format>(['hobj', 'obj', 'off', 'json']),
    indexBase: oneOf<IndexBase>([0, 1]),
  })
}
