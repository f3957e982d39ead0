// Does what Android and WeChat do to a page, which no desktop browser can: every font size is
// multiplied, in whatever unit it was given, and a rem grows with the root's. Call it after any change.
async (zoom) => {
  const root = document.documentElement
  const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize)
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
  const zoomed = (self.zoomed ??= new Map())
  const enlarge = (element, size) =>
    zoomed.set(element, element.animate({ fontSize: [`${size}px`, `${size}px`] }, { fill: 'both' }))
  const restore = () => (zoomed.forEach((animation) => animation.cancel()), zoomed.clear())

  // The page measures its type with an element that lasts too briefly to be found below.
  self.measure ??= getComputedStyle
  self.getComputedStyle = (element, ...rest) =>
    element.matches('body > span:empty')
      ? { fontSize: `${parseFloat(measure(element).fontSize) * zoom}px` }
      : measure(element, ...rest)
  restore()
  dispatchEvent(new Event('resize'))
  if (zoom === 1) return frame()

  // Twice, since the page fits its cards to the room that the larger text leaves.
  for (let pass = 0; pass < 2; pass++) {
    await (pass ? frame() : new Promise((done) => setTimeout(done)))
    restore()
    const elements = [...document.body.querySelectorAll('*')]
    const wanted = elements.map((element) => sizeOf(element) * zoom)
    enlarge(root, sizeOf(root) * zoom)
    const sizes = elements.map(sizeOf)
    elements.forEach((element, n) => Math.abs(sizes[n] - wanted[n]) > 0.1 && enlarge(element, wanted[n]))
  }
}
