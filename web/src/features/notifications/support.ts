import { isInWeChat } from '@/shared/platform/links'

export type Obstacle = 'weChat' | 'needsHttps' | 'oldIos' | 'homeScreen' | 'unsupported' | 'denied'

/** An iPad calls itself a Mac. */
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)

function isBeforeIos16_4(): boolean {
  const [, major, minor] =
    /(?:Version\/|(?:iPhone|CPU) OS )(\d+)[._](\d+)/.exec(navigator.userAgent) ?? []
  return Number(major) * 100 + Number(minor) < 1604
}

/** What keeps this browser from taking notifications, the first thing to mend first. */
export function obstacleToPush(): Obstacle | null {
  if (!isSecureContext) return 'needsHttps'
  if (isInWeChat) return 'weChat'
  if ('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window) {
    return Notification.permission === 'denied' ? 'denied' : null
  }
  if (!isIos()) return 'unsupported'
  return navigator.standalone || isBeforeIos16_4() ? 'oldIos' : 'homeScreen'
}
