/** What each difficulty and mode is made of. */

/** `spare_slots` is how much of the tray the winning line never uses. */
export const GRADES = {
  easy: { tile_count: 36, kinds: 4, spare_slots: 2 },
  medium: { tile_count: 90, kinds: 8, spare_slots: 1 },
  hard: { tile_count: 162, kinds: 11, spare_slots: 1 },
  expert: { tile_count: 240, kinds: 16, spare_slots: 0 },
}

// prettier-ignore
export const PICTURES = [
  'plum', 'orchid', 'bamboo', 'chrysanthemum', 'lotus', 'peach', 'lantern', 'teapot', 'fan', 'koi',
  'coin', 'gourd', 'moon', 'sun', 'cloud', 'mountain', 'wave', 'butterfly', 'kite', 'umbrella',
]
export const COLORS = ['red', 'blue', 'green', 'gold']
export const SHAPES = ['circle', 'square', 'triangle', 'diamond', 'star']
