/** Tells the style sheets two things that old phones do not let them measure. */
export function trackViewport(): void {
  const { style } = document.documentElement
  const measure = () => {
    // 100vh reaches under a phone's toolbars.
    style.setProperty('--screen-height', `${document.documentElement.clientHeight}px`)
    style.setProperty('--text-zoom', String(textZoom()))
  }
  measure()
  addEventListener('resize', measure)
}

/** Whether the system or the browser is set to show type a fifth larger than usual, or more. */
export const hasEnlargedFont = () =>
  parseFloat(getComputedStyle(document.documentElement).fontSize) >= 16 * 1.2

/** Android and WeChat enlarge every font size, pixels too, by the system's setting. */
function textZoom(): number {
  const probe = document.body.appendChild(document.createElement('span'))
  probe.style.fontSize = '100px'
  const zoom = parseFloat(getComputedStyle(probe).fontSize) / 100
  probe.remove()
  return zoom
}
