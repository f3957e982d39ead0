// Lists what is too small to tap. A game must also fit without scrolling, and have no text or card
// that is cut off, covered, outside its box or off the screen.
(isGame) => {
  /** What may end in an ellipsis, as long as this many ems of it show. */
  const [NAMES, LEAST_NAME] = ['bdi, [dir=auto]', 1.9]
  /** What may lie over other things for a while, and what it must leave in sight even so. */
  const NOTES = '[data-test=bubble], .seat .call, .tile-table .over'
  const NEEDED = '[data-test=hand], [data-test=actions]'
  /** Tiles that cover each other are the game. */
  const HEAPS = '.tile-table .room'
  /** A round mark may lie on the corner of a character, and take this share of its square. */
  const [MARKS, CORNER] = ['[data-held] .icon, .tick', 0.15]
  const PIECES = `.plate, .melds .card-row, .declared, .offer .card, .caption, .well figure, .pile > .card, .prompt,
    .ledger, [data-test=hint], button:not([data-test=ask-offer])`

  const faults = new Set()
  const name = (element) =>
    `${[element.localName, ...element.classList].join('.')} "${element.textContent.trim().slice(0, 24)}"`
  const report = (fault, element) => faults.add(`${name(element)} ${fault}`)
  const remembered = (work, known = new Map()) => (key) =>
    (known.has(key) ? known : known.set(key, work(key))).get(key)
  const style = remembered(getComputedStyle)
  const box = remembered((element) => element.getBoundingClientRect())

  const root = document.documentElement
  const lineage = remembered((element) =>
    element === root ? [] : [element, ...lineage(element.parentElement)],
  )
  const isDrawn = remembered(
    (element) =>
      element === root ||
      (style(element).opacity !== '0' && style(element).clip === 'auto' && isDrawn(element.parentElement)),
  )
  const isShown = (element) => box(element).width > 0 && style(element).visibility === 'visible'
  const shown = (selector) => [...document.querySelectorAll(selector)].filter(isShown)
  const isPainted = remembered(
    (element) =>
      style(element).backgroundImage !== 'none' || style(element).backgroundColor !== 'rgba(0, 0, 0, 0)',
  )

  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  })
  const hasArea = ({ left, right, top, bottom }) => right - left > 1 && bottom - top > 1
  const extent = ({ left, right, top, bottom }) => (right - left) * (bottom - top)
  const overlap = (a, b) => a.left < b.right && a.top < b.bottom && hasArea(common(a, b))
  const outAcross = (a, frame) => a.left < frame.left - 1 || a.right > frame.right + 1
  const outDown = (a, frame) => a.top < frame.top - 1 || a.bottom > frame.bottom + 1
  const isOutside = (a, frame) => outAcross(a, frame) || outDown(a, frame)

  /** The strokes of each line of an element's own text, without the space that a font adds. */
  function linesOf(element) {
    const range = document.createRange()
    const texts = [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim())
    return texts.flatMap((text) => {
      range.selectNode(text)
      return [...range.getClientRects()].map(({ left, right, top, height }) => {
        const half = Math.min(height / 2, parseFloat(style(element).fontSize) * 0.4)
        return { left, right, top: top + height / 2 - half, bottom: top + height / 2 + half }
      })
    })
  }

  /** What its ancestors leave of an area. Only scrolling, or a name's ellipsis, may take any away. */
  function inSight(element, area) {
    for (const frame of lineage(element)) {
      const { overflowX, overflowY, textOverflow, fontSize } = style(frame)
      if (overflowX === 'visible' && overflowY === 'visible') continue
      const isName =
        textOverflow === 'ellipsis' &&
        element.closest(NAMES) &&
        box(frame).width >= parseFloat(fontSize) * LEAST_NAME
      const isCutAcross = outAcross(area, box(frame)) && !isName && overflowX !== 'auto'
      const isCutDown = outDown(area, box(frame)) && overflowY !== 'auto'
      if (isCutAcross || isCutDown) report(`is cut off by ${name(frame).split(' ')[0]}`, element)
      area = common(area, box(frame))
      if (!hasArea(area)) return area
    }
    if (isOutside(area, { left: 0, top: 0, right: innerWidth, bottom: innerHeight })) {
      report('is off the screen', element)
    }
    return area
  }

  /** The button, card or plate that an element is written on, unless it is pinned over the edge. */
  function groundOf(element) {
    const ends = (each) => isPainted(each) || ['absolute', 'fixed'].includes(style(each).position)
    const ground = lineage(element).find((each) => ends(each) || each.matches('td, th'))
    return ground && (isPainted(ground) || ground.matches('td, th')) ? ground : undefined
  }

  function mayCover(cover, element) {
    if (cover.closest(HEAPS) && element.closest(HEAPS)) return true
    const note = cover.closest(NOTES)
    return !!note && !note.contains(element) && !element.closest(NEEDED)
  }

  function liesOver(cover, element, { left, right, top, bottom }) {
    const pile = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2)
    const depth = pile.findIndex((each) => each.contains(element))
    return pile.slice(0, Math.max(0, depth)).includes(cover)
  }

  function checkWriting() {
    const drawn = shown('body *').filter(isDrawn)
    // A held card runs on under the next one and under the rail, so only its near end must show.
    // An avatar's initial is a picture, which the clock and the seat's marks lie on.
    const lines = drawn
      .filter((element) => !element.matches('[data-test=hand] .far, .avatar'))
      .flatMap((element) => linesOf(element).map((whole) => ({ element, whole })))
      .map((line) => ({ ...line, area: inSight(line.element, line.whole) }))
      .filter(({ area }) => hasArea(area))
    const covers = drawn.filter((element) => isPainted(element) || element.matches('svg, img'))

    lines.forEach(({ element, area }, index) => {
      const ground = groundOf(element)
      if (ground && isOutside(area, box(ground))) report(`spills out of ${name(ground)}`, element)
      for (const cover of covers) {
        if (!overlap(area, box(cover)) || cover.contains(element) || mayCover(cover, element)) continue
        const shared = common(area, box(cover))
        if (cover.closest(MARKS) && extent(shared) < extent(area) * CORNER) continue
        if (liesOver(cover, element, shared)) report(`is covered by ${name(cover)}`, element)
      }
      for (const { element: other, area: otherArea } of lines.slice(index + 1)) {
        if (other === element || !overlap(area, otherArea)) continue
        if (mayCover(other, element) || mayCover(element, other)) continue
        report(`runs into ${name(other)}`, element)
      }
    })
  }

  function checkPieces() {
    const pieces = shown(PIECES)
      .map((piece) => ({ piece, area: inSight(piece, box(piece)) }))
      .filter(({ area }) => hasArea(area))
    pieces.forEach(({ piece, area }, index) => {
      for (const { piece: other, area: otherArea } of pieces.slice(index + 1)) {
        if (piece.contains(other)) continue
        if (overlap(area, otherArea)) report(`overlaps ${name(other)}`, piece)
      }
    })
    for (const card of shown('.card.short').filter(isDrawn)) {
      inSight(card, box(card))
      if (box(card).width < 10) report('is too small to read', card)
    }
  }

  if (root.scrollWidth > innerWidth) faults.add('the page scrolls sideways')
  for (const control of shown('button, a, input')) {
    if (Math.min(box(control).width, box(control).height) < 39.9) report('is too small', control)
  }
  for (const button of shown('button')) {
    if (style(button).display.endsWith('grid')) report('is no grid in Chrome 80', button)
  }
  for (const choice of shown('[role=radiogroup].choices .face')) {
    const hasRoom = box(choice).width < box(choice.closest('.choices')).width - 8
    if (hasRoom && linesOf(choice).length > 1) report('wraps', choice)
  }
  if (!isGame) return [...faults]

  if (root.scrollHeight > innerHeight) faults.add('the page scrolls')
  // What takes no taps still hides what is under it.
  const solid = new CSSStyleSheet()
  solid.replaceSync('* { pointer-events: auto !important }')
  document.adoptedStyleSheets.push(solid)
  checkWriting()
  checkPieces()
  document.adoptedStyleSheets.pop()
  return [...faults]
}
