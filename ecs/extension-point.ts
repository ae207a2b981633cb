// How one of Glome's systems lets extensions add to it without naming them.
import { type BaseWorld, perWorld } from './world.js'

/** A list for each world, which extensions fill. */
export type ExtensionPoint<Item> = (world: BaseWorld) => Item[]

export type Contribution = readonly [point: ExtensionPoint<unknown>, item: unknown]

export function extensionPoint<Item>(): ExtensionPoint<Item> {
  return perWorld((): Item[] => [])
}

/** For an extension's `contributions`. */
export function contribute<Item>(point: ExtensionPoint<Item>, item: NoInfer<Item>): Contribution {
  return [point, item]
}
