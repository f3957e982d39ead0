import { ref } from 'vue'

/** How much larger than usual the system or the browser is set to show type. */
export const fontScale = ref(1)

/** Tells the style sheets two things that old phones do not let them measure. */
export function trackViewport(): void {
  const { style } = document.documentElement
  const measure = () => {
    // 100vh reaches under a phone's toolbars.
    style.setProperty('--screen-height', `${document.documentElement.clientHeight}px`)
    // Android and WeChat enlarge every font size, pixels too, by the system's setting.
    style.setProperty('--text-zoom', String(shownSize('100px') / 100))
    fontScale.value = measureFontScale()
  }
  measure()
  addEventListener('resize', measure)
}

/** Whether type is enlarged by a fifth or more. */
export const hasEnlargedFont = () => measureFontScale() >= 1.2

const measureFontScale = () => shownSize('medium') / 16

function shownSize(fontSize: string): number {
  const probe = document.body.appendChild(document.createElement('span'))
  probe.style.fontSize = fontSize
  const size = parseFloat(getComputedStyle(probe).fontSize)
  probe.remove()
  return size
}
