import type { Shape } from '../geometry/shape.js'

/** A reader at work. It yields whenever its scanner says to pause, so one reader serves blocking and abortable calls. */
export type Reading<Result = Shape[]> = Generator<void, Result, void>
