/**
 * Makes Back close a sheet before it leaves a page. An open sheet has a history entry of its own,
 * at the page's address. Taking that entry away would race with the next navigation, so it stays
 * when the sheet closes: the next sheet or page takes it over, and Back passes through it.
 */
import { shallowReactive, watch, type Ref } from 'vue'
import { createWebHistory, type RouterHistory } from 'vue-router'

const web = createWebHistory()
const openSheets = shallowReactive<Ref<boolean>[]>([])

export const hasOpenSheet = () => openSheets.length > 0

const isAtSheetEntry = () => web.state.isSheet === true

function addSheetEntry() {
  if (!isAtSheetEntry()) web.push(web.location, { isSheet: true, back: web.state.back })
}

function backFromSheetEntry() {
  const top = openSheets.pop()
  if (!top) return web.go(-1)
  top.value = false
  if (openSheets.length > 0) addSheetEntry()
}

const overrides: Pick<RouterHistory, 'push' | 'replace' | 'listen'> = {
  push(to, data) {
    if (isAtSheetEntry()) web.replace(to, { ...data, isSheet: false, back: web.location })
    else web.push(to, data)
  },
  replace: (to, data) =>
    web.replace(to, { ...data, isSheet: isAtSheetEntry() && to === web.location }),
  listen: (navigate) =>
    web.listen((to, from, move) => {
      if (to !== from) navigate(to, from, move)
      else if (move.delta < 0) backFromSheetEntry()
    }),
}

/** It inherits from the router's own, whose `location` and `state` are getters. */
export const historyWithSheets: RouterHistory = Object.assign(Object.create(web), overrides)

export function closeOnBack(isOpen: Ref<boolean>): void {
  watch(
    isOpen,
    (open, _, onCleanup) => {
      if (!open) return
      openSheets.push(isOpen)
      addSheetEntry()
      onCleanup(() => {
        if (openSheets.includes(isOpen)) openSheets.splice(openSheets.indexOf(isOpen), 1)
      })
    },
    { immediate: true },
  )
}
