import { expect, it } from 'vitest'
import english from '../locales/en.json'
import { MENU_PAGES } from './menu-page'

it('has a title for each page of the menu', () => {
  expect(MENU_PAGES.filter((page) => !(page in english.table))).toEqual([])
})
