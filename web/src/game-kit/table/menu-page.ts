import { inject, provide, ref, type InjectionKey, type Ref } from 'vue'

/** Each one's title is the message `table.<page>`. */
export const MENU_PAGES = [
  'menu',
  'rules',
  'review',
  'settings',
  'standings',
  'totals',
  'deal',
  'options',
  'pace',
  'moves',
  'people',
  'invite',
  'move',
  'claim',
  'putAway',
  'leave',
  'end',
] as const

export type MenuPage = (typeof MENU_PAGES)[number]

type OpenPage = Ref<MenuPage | null>
const KEY: InjectionKey<OpenPage> = Symbol('menuPage')

export const provideMenuPage = () => provide(KEY, ref(null))

/** The page of the table's sheet that is open. Anything on a board may set it. */
export const useMenuPage = () => inject(KEY) as OpenPage
