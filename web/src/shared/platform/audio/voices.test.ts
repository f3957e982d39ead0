import { expect, it } from 'vitest'
import { bestVoice } from './voices'

const local = (lang: string) => ({ lang, localService: true })
const remote = (lang: string) => ({ lang, localService: false })

it.each([
  ['en', ['en-GB'], [remote('en-GB'), local('en-AU')], 'en-AU'],
  ['en', ['en-IN'], [local('en-US'), local('en-IN')], 'en-IN'],
  ['zh-Hans', [], [local('zh-HK'), local('zh-TW'), local('zh_CN_#Hans')], 'zh_CN_#Hans'],
  ['zh-Hant', [], [local('zh-CN'), local('cmn-Hant-TW')], 'cmn-Hant-TW'],
  ['zh-Hant', ['zh-HK'], [local('zh-TW'), local('zh-HK')], 'zh-HK'],
  ['zh-Hans', ['zh-CN'], [local('zh-HK'), local('yue-HK')], undefined],
  ['vi', ['en-US'], [local('en-US'), local('vi_VN')], 'vi_VN'],
  ['ja', ['en-US'], [local('en-US'), local('jav-ID')], undefined],
] as const)('for %s in a browser set to %j, picks among %j', (language, tags, voices, lang) => {
  expect(bestVoice(voices, language, tags)?.lang).toBe(lang)
})
