/**
 * A browser aims a touch's click only once the finger has lifted. If a reply moves the page
 * meanwhile, the click misses its control, or hits another. This gives it to the one first touched.
 */
let touched: { control: Element; left: number; top: number } | null = null

export function noteTouched(control: Element | null): void {
  const box = control?.getBoundingClientRect()
  touched = control && box ? { control, left: box.left, top: box.top } : null
}

/** Returns whether it replaced the click. */
export function followMovedControl(click: MouseEvent): boolean {
  if (!touched) return false
  const { control, left, top } = touched
  touched = null
  const box = control.getBoundingClientRect()
  const hasMoved = box.width > 0 && (box.left !== left || box.top !== top)
  if (!hasMoved || control.contains(click.target as Node)) return false
  click.preventDefault()
  click.stopImmediatePropagation()
  if (!control.matches(':disabled')) control.dispatchEvent(new MouseEvent('click', click))
  return true
}
