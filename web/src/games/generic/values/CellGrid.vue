<script setup lang="ts">
import { computed } from 'vue'
import { useRoving } from '../board/moves/useRoving'
import { cellInWords } from '../words'

/** With `isOpen`, each cell is a button. */
const props = defineProps<{
  rows: string[][]
  isOpen?: (row: number, column: number) => boolean
  isMarked?: (row: number, column: number) => boolean
}>()
defineEmits<{ tap: [row: number, column: number] }>()

const LARGEST_FOR_FINGERS = 8
const LONGEST_MARK = 2
const INKS = 4

const columns = computed(() => props.rows[0]?.length ?? 0)
const span = computed(() => Math.max(props.rows.length, columns.value))
const open = computed(() =>
  props.rows.flatMap((cells, row) => cells.map((_, column) => !!props.isOpen?.(row, column))),
)
const { stop, visit, steer } = useRoving(open, () => columns.value)

/** By the text alone, so that a piece keeps its colour. X and O differ, and so do 0 to 3. */
const inkOf = (text: string) => (/^\w$/.test(text) ? text.charCodeAt(0) % INKS : 0)
</script>

<template>
  <table
    class="cells"
    :class="{ touchable: isOpen && span <= LARGEST_FOR_FINGERS }"
    :style="{ '--span': span }"
    @keydown="steer"
  >
    <tbody>
      <tr v-for="(cells, row) in rows" :key="row">
        <td v-for="(text, column) in cells" :key="column">
          <component
            :is="isOpen ? 'button' : 'span'"
            class="cell"
            :class="{ open: open[row * columns + column], marked: isMarked?.(row, column) }"
            v-bind="
              isOpen && {
                type: 'button',
                tabindex: row * columns + column === stop ? 0 : -1,
                'aria-label': cellInWords(row, column, text),
                'aria-disabled': !open[row * columns + column],
              }
            "
            @focus="visit(row * columns + column)"
            @click="open[row * columns + column] && $emit('tap', row, column)"
          >
            <b
              v-if="text"
              :key="text"
              :class="[`ink-${inkOf(text)}`, { mark: text.length <= LONGEST_MARK }]"
            >
              {{ text }}
            </b>
          </component>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
/* `--grid` is the room that it would like, and `--largest-cell` how much of it one cell may take. */
.cells {
  --least: 1rem;
  --cell: max(var(--least), min(var(--grid, 12rem) / var(--span), var(--largest-cell, 2rem)));

  margin: 0 auto;
  border-collapse: collapse;
  background: #f3e8cb;
  box-shadow:
    0 0 0 0.1875rem #3d2517,
    0 0.25rem 0.75rem rgba(0, 0, 0, 0.45);
}

.touchable {
  --least: 40px;
}

td {
  padding: 0;
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  width: 100%;
  min-width: var(--cell);
  height: var(--cell);
  box-shadow: inset 0 0 0 0.5px #a8843c;
  line-height: 1;
  white-space: nowrap;
}

button.cell {
  --focus: #17574a;

  cursor: default;
  outline-offset: -4px;
}

button.open {
  background: #fffcf3;
  cursor: pointer;
}

/* Not by its colour alone. */
.open::after {
  content: '';
  position: absolute;
  width: calc(var(--cell) * 0.16);
  height: calc(var(--cell) * 0.16);
  border-radius: 50%;
  background: #d9c590;
}

.touchable .open::after {
  background: var(--brass-dull);
}

.open:not(:empty)::after {
  top: 8%;
  right: 8%;
}

button.marked {
  background: var(--brass-bright);
  box-shadow: inset 0 0 0 0.1875rem var(--cinnabar);
}

b {
  padding: 0 0.25em;
  color: #2a2118;
  font-size: max(0.75rem, var(--cell) * 0.28);
  animation: settle 0.25s var(--ease);
}

.mark {
  padding: 0;
  font-size: calc(var(--cell) * 0.7);
}

.ink-1 {
  color: #17574a;
}

.ink-2 {
  color: #22408f;
}

.ink-3 {
  color: #a82a1a;
}

@keyframes settle {
  from {
    opacity: 0;
    transform: scale(1.8);
  }
}
</style>
