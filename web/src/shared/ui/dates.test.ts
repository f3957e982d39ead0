import { expect, it } from 'vitest'
import { loadLanguage } from '@/shared/i18n'
import { dayOf, fullMomentOf } from './dates'

it('keeps a Vietnamese time apart from its date', async () => {
  await loadLanguage('vi')
  const seconds = new Date(2025, 11, 31, 14, 44).getTime() / 1000
  expect([fullMomentOf(seconds), dayOf(seconds)]).toEqual(['14:44, 31/12/2025', '31/12/2025'])
})
