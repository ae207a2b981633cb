// Boxes that come, go and move, and are searched now and then. They lie in three trees: those that stay still, those
// that keep moving, and recent arrivals. A tree is brought up to date only once scanning it has cost as much as that
// would, so one search after every box has moved costs a scan, and a thousand cost little more than a refit.
import { BOX_SIZE } from './boxes.js'
import { Bvh } from './bvh.js'
import type { Search } from './search.js'

/** The low bits of an id's state are its tier, or 0 if it has no box. */
const STILL = 1
const MOVING = 2
const RECENT = 3
const TIER = 3
/** It has moved since the ids were last sorted into tiers. */
const HAS_MOVED = 4
/** It is among the recent tier's ids, even if it has since been removed. */
const LISTED = 8

/** What these cost for each box, in tests of one. */
const REFIT_COST = 2
const REBUILD_COST = 12

interface Tier {
  /** It keeps ids that have left the tier until the next sorting. */
  bvh: Bvh
  /** Some of its boxes have moved since the tree was fitted. */
  isStale: boolean
  /** Ids have been added since. */
  hasGrown: boolean
  /** Since the last search. */
  changes: number
  /** How many came in the last batch of changes, and how many searches came after that batch and before it. */
  lastChanges: number
  searches: number
  lastSearches: number
}

function fit(tier: Tier): void {
  if (tier.hasGrown) tier.bvh.rebuild()
  else tier.bvh.refit()
  tier.isStale = tier.hasGrown = false
}

export class BroadPhase {
  /** For each id. Write one, and then call `update`. */
  readonly boxes: Float32Array
  private readonly states: Uint8Array
  private readonly tiers: Tier[]
  private count = 0
  private highestId = 0
  /** The work that sorting the ids into tiers again would have saved. */
  private waste = 0
  /** The tier that is being searched. */
  private searched = 0

  /** For ids below `capacity`. */
  constructor(capacity: number) {
    this.boxes = new Float32Array(capacity * BOX_SIZE)
    this.states = new Uint8Array(capacity)
    this.tiers = [STILL, MOVING, RECENT].map(() => {
      const bvh = new Bvh(this.boxes)
      return { bvh, isStale: false, hasGrown: false, changes: 0, lastChanges: 0, searches: 0, lastSearches: 0 }
    })
  }

  has(id: number): boolean {
    return (this.states[id] & TIER) !== 0
  }

  /** Adds the id, or notes that its box has moved. */
  update(id: number): void {
    let state = this.states[id]
    if (state & TIER) state |= HAS_MOVED
    else this.count++
    if (id > this.highestId) this.highestId = id
    if ((state & TIER) !== MOVING) state |= RECENT
    const tier = this.tiers[(state & TIER) - 1]
    if ((state & (TIER | LISTED)) === RECENT) {
      tier.bvh.ids[tier.bvh.count++] = id
      tier.hasGrown = true
      state |= LISTED
    }
    tier.changes++
    this.states[id] = state
  }

  remove(id: number): void {
    if (!this.has(id)) return
    this.states[id] &= LISTED
    this.count--
    this.waste += REBUILD_COST
  }

  /** The search must be aimed. No box may change until it ends. */
  start(search: Search): void {
    for (let number = MOVING; number <= RECENT; number++) this.prepare(number)
    search.scan(0)
    this.searched = 0
  }

  /** Another id whose box the search meets, or -1. */
  next(search: Search): number {
    const { boxes, states, tiers } = this
    for (;;) {
      const { searched } = this
      if (searched > 0) {
        const { bvh } = tiers[searched - 1]
        const { ids } = bvh
        while (search.first < search.end || search.nextLeaf(bvh)) {
          const id = ids[search.first++]
          if ((states[id] & TIER) === searched && search.meets(boxes, id)) return id
        }
      }
      if (searched === RECENT) return -1
      const { bvh, isStale } = tiers[this.searched++]
      if (isStale) search.scan(bvh.count)
      else search.start(bvh)
    }
  }

  /** Chooses between scanning a tier, fitting its tree and sorting all ids again. */
  private prepare(number: number): void {
    const tier = this.tiers[number - 1]
    if (tier.changes > 0) {
      tier.isStale = true
      tier.lastChanges = tier.changes
      tier.lastSearches = tier.searches
      tier.changes = tier.searches = 0
    }
    if (tier.searches <= REFIT_COST) tier.searches++
    if (!tier.isStale) return
    // A step is likely to have as many searches as the one before.
    const fits = tier.searches > REFIT_COST || tier.lastSearches > REFIT_COST
    // Boxes that do keep moving cost this wherever they are.
    const idle = tier.bvh.count - (number === MOVING ? 2 * tier.lastChanges : 0)
    if (idle > 0) this.waste += idle * (!fits ? 1 : tier.hasGrown ? REBUILD_COST : REFIT_COST)
    if (this.waste > REBUILD_COST * this.count) this.sort()
    else if (fits) fit(tier)
  }

  private sort(): void {
    const { states, tiers } = this
    this.waste = 0
    for (let i = 0; i < tiers.length; i++) tiers[i].bvh.count = tiers[i].changes = 0
    for (let id = 0; id <= this.highestId; id++) {
      states[id] = states[id] & TIER ? (states[id] & HAS_MOVED ? MOVING : STILL) : 0
      if (states[id] === 0) continue
      const { bvh } = tiers[states[id] - 1]
      bvh.ids[bvh.count++] = id
    }
    for (let i = 0; i < tiers.length; i++) {
      tiers[i].hasGrown = true
      fit(tiers[i])
    }
  }
}
