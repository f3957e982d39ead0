import { expect, it } from 'vitest'
import { bestVoice, voiceOfTag } from './voices'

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

it.each([
  ['fr', [local('en-US'), remote('fr-FR'), local('fr_CA')], 'fr_CA'],
  ['en-GB', [local('en-US'), local('en-GB')], 'en-GB'],
  ['zh-TW', [local('zh-CN'), local('cmn-Hant-TW')], 'cmn-Hant-TW'],
  ['zh-CN', [local('zh-HK'), local('yue-HK'), local('ja-JP')], undefined],
  ['zh-HK', [local('zh-CN'), local('yue-HK')], 'yue-HK'],
  ['zh-HK', [local('zh-CN'), local('zh-TW')], undefined],
  ['he', [local('iw_IL')], 'iw_IL'],
  ['fi', [local('fil-PH'), local('en-FI')], undefined],
] as const)('for words in %s, picks among %j', (tag, voices, lang) => {
  expect(voiceOfTag(voices, tag)?.lang).toBe(lang)
})
