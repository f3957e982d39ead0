// From the first key on, lists in `focusFaults` any focus that stays lost or unseen for three frames.
window.focusFaults = []
addEventListener(
  'keyup',
  () => {
    const isRinged = (element) =>
      getComputedStyle(element).outlineStyle !== 'none' ||
      (element.matches('[data-held]') && getComputedStyle(element, '::after').content !== 'none')

    function faultOf(focused) {
      if (focused === document.body) return 'lost'
      const drawn = focused.matches('.clear-input') ? focused.nextElementSibling : focused
      const { width, top, bottom } = drawn.getBoundingClientRect()
      if (width <= 1 || bottom <= 0 || top >= innerHeight) return 'out of sight'
      return isRinged(drawn) ? null : 'no ring'
    }

    let frames = 0
    function look() {
      const fault = faultOf(document.activeElement)
      frames = fault ? frames + 1 : 0
      if (frames === 3) {
        const element = document.activeElement.outerHTML.slice(0, 140)
        focusFaults.push(`${fault} at ${location.pathname}: ${element}`)
      }
      requestAnimationFrame(look)
    }
    look()
  },
  { once: true },
)
