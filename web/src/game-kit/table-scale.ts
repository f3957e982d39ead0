import { computed, onBeforeUnmount, onMounted, ref } from 'vue'
import { fontScale } from '@/shared/platform/viewport'
import { useSettings } from '@/shared/settings'

/** The first step of enlargement that phones offer is a tenth or a little more. */
const ENLARGED = 1.09

const isAtTable = ref(false)

/** While the component is shown, the page does not scroll, and a rem is a share of the screen. */
export function useTableScale(): void {
  const scale = (isOn: boolean) => {
    isAtTable.value = document.documentElement.classList.toggle('at-table', isOn)
  }
  onMounted(() => scale(true))
  onBeforeUnmount(() => scale(false))
}

/**
 * Whether to show large type. Other pages grow with an enlarged system font. A table cannot outgrow
 * the screen, so it answers with large type, which is the most that it has room for.
 */
export function useLargeType() {
  const settings = useSettings()
  return computed(() => settings.largeType || (isAtTable.value && fontScale.value > ENLARGED))
}
