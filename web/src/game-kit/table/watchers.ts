import { inject, provide, ref, type InjectionKey, type Ref } from 'vue'
import type { User } from '@/shared/api/types'

const KEY: InjectionKey<Readonly<Ref<User[]>>> = Symbol('watchers')

export const provideWatchers = (watchers: Readonly<Ref<User[]>>) => provide(KEY, watchers)

/** Those who follow the table without a seat. A table that is not on the server has none. */
export const useWatchers = () => inject(KEY, ref([]))
