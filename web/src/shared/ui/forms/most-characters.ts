import type { Directive } from 'vue'
import { composed } from '@/shared/platform/names'

/**
 * In place of `maxlength`, which would count a mark that is typed apart from its letter.
 * This counts as the server does, and leaves a keyboard alone while it is composing.
 */
export const vMostCharacters: Directive<HTMLInputElement | HTMLTextAreaElement, number> = {
  mounted(input, { value: most }) {
    function cut(event: Event) {
      const characters = [...composed(input.value)]
      if ((event as InputEvent).isComposing || characters.length <= most) return
      input.value = characters.slice(0, most).join('')
      input.dispatchEvent(new Event('input'))
    }
    input.addEventListener('input', cut)
    input.addEventListener('compositionend', cut)
  },
}
