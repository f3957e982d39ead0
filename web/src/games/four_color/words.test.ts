import { expect, it } from 'vitest'
import { i18n, loadLanguage } from '@/shared/i18n'
import { keyUnder } from './words'

it('takes a rule set’s own word only from the language in use', async () => {
  const kan = (ruleSet: string) => i18n.global.t(keyUnder(ruleSet, 'groups.kan'))
  await loadLanguage('en')
  expect([kan('tusac'), kan('standard')]).toEqual(['Khạp', 'Kan'])
  await loadLanguage('ja')
  expect(kan('tusac')).toBe('坎')
})
