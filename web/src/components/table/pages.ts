import { inject, provide, ref, type InjectionKey, type Ref } from 'vue'

export type MenuPage =
  | 'menu'
  | 'rules'
  | 'review'
  | 'settings'
  | 'standings'
  | 'totals'
  | 'chat'
  | 'deal'
  | 'clock'
  | 'invite'
  | 'move'
  | 'claim'
  | 'leave'
  | 'end'

type OpenPage = Ref<MenuPage | null>
const KEY: InjectionKey<OpenPage> = Symbol('menuPage')

export const provideMenuPage = () => provide(KEY, ref(null))

/** The page of the table's sheet that is open. Anything on a board may set it. */
export const useMenuPage = () => inject(KEY) as OpenPage
