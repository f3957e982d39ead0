/**
 * Copies a field's text, and says whether that worked. Plain HTTP has no clipboard API, and
 * VueUse's fallback reports success even when the browser refuses.
 */
export function copyField(field: HTMLInputElement | HTMLTextAreaElement | null): boolean {
  field?.focus({ preventScroll: true })
  field?.setSelectionRange(0, field.value.length)
  return document.execCommand('copy')
}
