<script setup lang="ts">
import CardTile from './CardTile.vue'
import CellGrid from './CellGrid.vue'
import FieldList from './FieldList.vue'
import type { Shape } from './shapes'

defineProps<{ shape: Shape }>()
</script>

<template>
  <b v-if="shape.kind === 'word'" class="word" dir="auto">{{ shape.text }}</b>
  <p v-else-if="shape.kind === 'prose'" class="prose" dir="auto">{{ shape.text }}</p>
  <ul v-else-if="shape.kind === 'chips'" class="row">
    <li v-for="(text, index) in shape.texts" :key="`${index}/${text}`" class="chip" dir="auto">
      {{ text }}
    </li>
  </ul>
  <ul v-else-if="shape.kind === 'cards'" class="row">
    <li v-for="(face, index) in shape.faces" :key="index"><CardTile :face="face" /></li>
  </ul>
  <CellGrid v-else-if="shape.kind === 'grid'" :rows="shape.rows" />
  <table v-else-if="shape.kind === 'table'">
    <thead>
      <tr>
        <th v-for="(column, index) in shape.columns" :key="index" scope="col">{{ column }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(cells, row) in shape.rows" :key="row">
        <td v-for="(cell, column) in cells" :key="column"><ValueView :shape="cell" /></td>
      </tr>
    </tbody>
  </table>
  <ol v-else-if="shape.kind === 'list'" class="list">
    <li v-for="(item, index) in shape.items" :key="index"><ValueView :shape="item" /></li>
  </ol>
  <FieldList v-else-if="shape.kind === 'fields'" v-slot="field" :fields="shape.fields">
    <ValueView :shape="field.shape"
  /></FieldList>
</template>

<style scoped>
/* Its surface sets `--figure`, `--caption` and `--line`: see surfaces.css. */
.word {
  color: var(--figure);
  font-variant-numeric: tabular-nums;
}

.prose {
  min-width: 7em;
  text-align: start;
  white-space: pre-line;
  word-break: break-word;
}

.row {
  display: flex;
  flex-wrap: wrap;
  justify-content: var(--justify, flex-start);
  margin: -0.125em;
}

.row > li {
  display: flex;
  margin: 0.125em;
}

.chip {
  justify-content: center;
  min-width: 1.9em;
  padding: 0.25em 0.4375em;
  border-radius: 0.4375em;
  background: linear-gradient(#fffdf6, #ece0c2);
  box-shadow:
    0 0.125em #b9a572,
    0 0.1875em 0.25em rgba(0, 0, 0, 0.3);
  color: #2a2118;
  font-weight: 700;
  animation: settle 0.25s var(--ease);
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  padding: 0.25em 0.4375em;
  text-align: start;
}

th {
  color: var(--caption);
  font-size: 0.8125rem;
  font-weight: 400;
}

td,
.list > li + li {
  border-top: 1px solid var(--line);
}

.list > li {
  padding: 0.25em 0;
}

@keyframes settle {
  from {
    opacity: 0;
    transform: scale(0.6);
  }
}
</style>
