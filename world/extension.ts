// What an extension is, and the types that a world gains from one.
import type { World } from '../components/core.js'
import type { ComponentDefinition, ComponentsOf, KeysOf } from '../ecs/define-component.js'
import type { Contribution } from '../ecs/extension-point.js'
import type { SystemOptions } from '../ecs/schedule.js'
import type { OptionalChunk } from '../engine/frame.js'
import type { Pass } from '../engine/gl/pass.js'

/** One system of an extension: `run`, with the options of `addSystem`. */
export interface ExtensionSystem<W extends World = World> extends SystemOptions {
  run(world: W, dt: number): void
}

/** A feature, as a plain object. `W` is the world that its systems are written for. */
export interface Extension<W extends World = World> {
  /** Extensions that it builds on. They are added first, unless the world has them. */
  requires?: readonly Extension[]
  components?: readonly ComponentDefinition[]
  systems?: readonly ExtensionSystem<W>[]
  /** @internal */
  passes?: readonly Pass[]
  /** @internal Each joins the shaders of the draws that it applies to. */
  chunks?: readonly OptionalChunk[]
  /** @internal */
  contributions?: readonly Contribution[]
}

type ItemOf<Source, Key extends string> = Source extends { [K in Key]: readonly (infer Item)[] } ? Item : never

type DefinitionsIn<Source> = Source extends ComponentDefinition
  ? Source
  : ItemOf<Source, 'components'> | (Source extends { requires: readonly (infer Each)[] } ? DefinitionsIn<Each> : never)

/** What some components or extensions add to a world's type, as in `World & With<typeof health | typeof combat>`. */
export interface With<Added> {
  readonly components: ComponentsOf<DefinitionsIn<Added>>
  /** Only in types: what `spawn` takes. */
  readonly '~keys'?: KeysOf<DefinitionsIn<Added>>
}

/** `W`, with what a `use` list adds. */
export type Using<W, Use extends readonly unknown[]> = [Use[number]] extends [never] ? W : W & With<Use[number]>

/** An extension that gives a world these components. */
export interface Adding<Definition extends ComponentDefinition> extends Extension {
  components: readonly Definition[]
}
