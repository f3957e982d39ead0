import { computed, ref, type Ref } from 'vue'

/** Makes a set of buttons one stop for Tab, with the arrow keys to move among them. */
export function useRoving(open: Ref<boolean[]>, columns: () => number = () => 1) {
  const visited = ref(-1)

  /** Where the keyboard last was if that can be played, and otherwise the first that can. */
  const stop = computed(() => {
    if (open.value[visited.value]) return visited.value
    const first = open.value.indexOf(true)
    return first >= 0 ? first : Math.max(0, Math.min(visited.value, open.value.length - 1))
  })

  function steer(event: KeyboardEvent) {
    const buttons = [...(event.currentTarget as Element).querySelectorAll('button')]
    const from = buttons.indexOf(event.target as HTMLButtonElement)
    const to = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: from - columns(),
      ArrowDown: from + columns(),
      Home: 0,
      End: buttons.length - 1,
    }[event.key]
    if (from < 0 || to === undefined || event.altKey || event.metaKey) return
    event.preventDefault()
    buttons[to]?.focus()
  }

  return { stop, steer, visit: (index: number) => (visited.value = index) }
}
