type Signs = [name: string, sign: RegExp][]

/** The first match wins, since most browsers also claim to be the ones further down. */
const DEVICES: Signs = [
  ['iPhone', /iPhone|iPod/],
  ['iPad', /iPad/],
  ['HarmonyOS', /Harmony/],
  ['Android', /Android/],
  ['Windows', /Windows/],
  ['Chromebook', /CrOS/],
  ['Mac', /Macintosh/],
  ['Linux', /Linux/],
]
const BROWSERS: Signs = [
  ['WeChat', /MicroMessenger/],
  ['LINE', /\bLine\//],
  ['QQ', /QQBrowser|\bQQ\//],
  ['UC', /UCBrowser/],
  ['Samsung', /SamsungBrowser/],
  ['Huawei', /HuaweiBrowser/],
  ['Xiaomi', /MiuiBrowser/],
  ['Edge', /\bEdg(e|A|iOS)?\//],
  ['Opera', /\bOPR\//],
  ['Firefox', /Firefox|FxiOS/],
  ['Chrome', /Chrome|CriOS/],
  ['Safari', /Safari/],
]

/** Such as "iPhone · WeChat". Empty for a program, or a sign-in from before devices were noted. */
export function deviceLabel(userAgent: string, weChat: string): string {
  return [DEVICES, BROWSERS]
    .flatMap((signs) => signs.find(([, sign]) => sign.test(userAgent))?.[0] ?? [])
    .map((name) => (name === 'WeChat' ? weChat : name))
    .join(' · ')
}
