/** What the browsers in package.json's `browserslist` have, by MDN's compatibility data. */
import type { BrowserName, Identifier } from '@mdn/browser-compat-data'
import manifest from '../../package.json' with { type: 'json' }

const MDN_NAMES: Record<string, BrowserName> = {
  chrome: 'chrome_android',
  ios: 'safari_ios',
}

/** `isPrefixed` says that the feature is written with `-webkit-` too. */
export function isMissing(feature: Identifier | undefined, isPrefixed = false): boolean {
  const support = feature?.__compat?.support
  if (!support) return false
  return manifest.browserslist.some((browser) => {
    const [name = '', version] = browser.split(' ')
    const hasCome = (since?: string | false) =>
      !!since && parseFloat(since.replace('≤', '')) <= Number(version)
    return ![support[MDN_NAMES[name] ?? (name as BrowserName)] ?? []].flat().some((entry) => {
      const isOtherwiseNamed = entry.alternative_name || (entry.prefix && !isPrefixed)
      if (entry.flags || isOtherwiseNamed) return false
      return hasCome(entry.version_added) && !hasCome(entry.version_removed)
    })
  })
}
