export const MOST_URL_CHARACTERS = 500

export function hostOf(url: string): string | null {
  try {
    return new URL(url).host
  } catch {
    return null
  }
}

/** The address in what was pasted, which is often a whole invitation, or lacks its `https://`. */
export function callUrlIn(pasted: string): string | null {
  const text = pasted.trim()
  const isBareAddress = /^[\w-]+(\.[\w-]+)+(\/[!-~]*)?$/.test(text)
  const found = isBareAddress ? `https://${text}` : /https:\/\/[a-z\d][!-~]*/i.exec(text)?.[0]
  const url = found && hostOf(found) && new URL(found).href
  return url && url.length <= MOST_URL_CHARACTERS ? url : null
}
