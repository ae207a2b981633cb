import { numeric, reference } from '../ecs/columns.js'
import { type ComponentDefinition, defineWithRules } from '../ecs/define-component.js'
import { following } from '../ecs/following-column.js'
import { nonNegative, oneOf, positive } from '../engine/check.js'

export const OUTPUTS = ['side-by-side', 'top-bottom', 'anaglyph', 'interlaced', 'wiggle', 'off'] as const

export type StereoOutput = (typeof OUTPUTS)[number]

/** Gives a camera two eyes, which differ in w as well as in x. Lengths are in the camera's own units. */
export interface StereoInit {
  /** Default 'side-by-side'. */
  output?: StereoOutput
  /** The distance that appears at the screen. Follows `focus` until it is set; null makes it follow again. */
  convergence?: number | null
  /** Between the eyes. Follows convergence / 30 until it is set; null makes it follow again. */
  separation?: number | null
  /** How strongly w shows as disparity. At 1, the default, +w looks as near as +z does. 0 is ordinary 3D stereo. */
  squint?: number
  /** Turn the eyes inward instead of shifting their pictures, at the price of vertical parallax. Default false. */
  toeIn?: boolean
  /** Exchange the eyes' places, as for cross-eyed viewing. Default false. */
  swap?: boolean
  /** Squeeze a whole picture into each half of a split output, as 3D televisions expect. Default false. */
  squeezed?: boolean
  /** How often 'wiggle' goes from one eye to the other and back, in cycles a second. Default 2.5. */
  wiggleRate?: number
}

export interface StereoColumns {
  output: StereoOutput[]
  convergence: Float64Array
  separation: Float64Array
  squint: Float64Array
  toeIn: Uint8Array
  swap: Uint8Array
  squeezed: Uint8Array
  wiggleRate: Float64Array
}

export const stereo: ComponentDefinition<'stereo', StereoColumns, StereoInit> = defineWithRules(
  'stereo',
  {
    output: reference<StereoOutput>(oneOf(OUTPUTS), () => 'side-by-side'),
    convergence: following(positive),
    separation: following(nonNegative),
    squint: 1,
    toeIn: false,
    swap: false,
    squeezed: false,
    wiggleRate: numeric(Float64Array, positive, 2.5),
  },
  {
    needsTransform: true,
    beside: 'camera',
  },
)
