/** Frames that a GL copy may go undrawn before it is freed. It is made again when it is next needed. */
const IDLE_FRAMES = 120
const SWEEP_EVERY = 16

export interface Cached {
  /** The last frame that used it. */
  used: number
  free(): void
}

/** The GL copies of one kind of plain data. */
export class Cache<Key, Value extends Cached> {
  private readonly entries = new Map<Key, Value>()
  private readonly create: (key: Key) => Value
  private readonly kept: number
  private frame = 0

  /** Nothing is freed while it holds no more than `kept`. */
  constructor(create: (key: Key) => Value, kept = 0) {
    this.kept = kept
    this.create = create
  }

  use(key: Key): Value {
    let value = this.entries.get(key)
    if (!value) {
      value = this.create(key)
      this.entries.set(key, value)
    }
    value.used = this.frame
    return value
  }

  private readonly freeIfIdle = (value: Value, key: Key): void => {
    if (this.frame - value.used <= IDLE_FRAMES || this.entries.size <= this.kept) return
    value.free()
    this.entries.delete(key)
  }

  endFrame(): void {
    if (++this.frame % SWEEP_EVERY === 0) this.entries.forEach(this.freeIfIdle)
  }

  clear(): void {
    for (const value of this.entries.values()) value.free()
    this.entries.clear()
  }
}
