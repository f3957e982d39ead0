/** The built-in sets of faces. */
import { range } from '@/game-kit/engine/collections'

export const MOST_CARDS = 400
export const DEFAULT_THEME = 'emoji'

export interface Theme {
  faces: string[]
  /** A small board takes the first faces, as a learner meets them, and not a random choice. */
  in_order: boolean
  flip_back_delay_ms: number
}

const SHAPES = ['circle', 'square', 'triangle', 'diamond', 'star', 'heart', 'cross', 'moon']
const FILLS = ['solid', 'outline', 'striped', 'dotted']

const theme = (faces: Iterable<string>, in_order = true, flip_back_delay_ms = 1000): Theme => ({
  faces: [...faces],
  in_order,
  flip_back_delay_ms,
})

export const THEMES = {
  emoji: theme('🐶🐱🐼🦊🐸🐵🐙🦋🐢🐳🦀🐘🌻🌵🌈🌙🍕🍦🎂🍔🚗🚀🚲⛵🎈🎁🎸⚽🔑👑🏠🔔', false),
  numbers: theme(range(MOST_CARDS / 2).map((n) => String(n + 1))),
  letters: theme('ABCDEFGHIJKLMNOPQRSTUVWXYZΔΣΩΨЖЯ'),
  shapes: theme(FILLS.flatMap((fill) => SHAPES.map((shape) => `${shape}-${fill}`))),
  hiragana: theme('あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみ'),
  fruit: theme('🍎🍌🍇🍓🍉🍍🍒🥝🍊🍋🍐🍑🥥🥭🍈🌿🥑🍯🍆🥕🌽🥦🥒🥔🍄🥜🌰🍠🥬🧄🧅🌾', true, 900),
  four_color: theme(
    [...'YRGW']
      .flatMap((color) => [...'KAERHCP'].map((rank) => color + rank))
      .concat('J1', 'J2', 'J3', 'J4', 'J5'),
    false,
  ),
}

export type ThemeName = keyof typeof THEMES

export const isTheme = (name: string): name is ThemeName => Object.keys(THEMES).includes(name)
