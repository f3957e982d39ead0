import { useTableScale } from '../table-scale'
import { provideMenuPage } from './menu-page'

/** Sets up the component that shows a board. A `TableSession` must be provided above it. */
export function useBoardHost(): void {
  provideMenuPage()
  useTableScale()
}
