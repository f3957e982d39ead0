/** On iOS, a home-screen icon has storage of its own, so its address carries a sign-in code. */
import { ApiError } from '@/shared/api/http'
import { redeemTransfer } from '@/shared/api/routes'
import type { Credentials } from '@/shared/api/types'
import { moveFragment, readMoveFragment } from '@/shared/platform/links'
import { applySettings, packSettings } from '@/shared/settings/packing'

export const launchUrl = (code: string) =>
  `${location.origin}/${moveFragment({ code, settings: packSettings() })}`

/** The front page has no other use for a fragment. */
const launchFragment = location.pathname === '/' ? location.hash : ''

/** It takes no tap, so it works only in an icon, where nobody else's link can have led. */
export async function redeemLaunchCode(): Promise<Credentials | null> {
  const { code, settings } = readMoveFragment(launchFragment)
  if (!navigator.standalone || !code) return null
  try {
    const credentials = await redeemTransfer(code)
    applySettings(settings)
    return credentials
  } catch (error) {
    // The icon opens the same address every time, long after the code is spent.
    if (error instanceof ApiError && error.isFinal) return null
    throw error
  }
}
