<script setup lang="ts">
import AppIcon, { type IconName } from '@/shared/ui/AppIcon.vue'

export interface Tile {
  icon: IconName
  /** The key of a message. */
  label: string
  run(): unknown
  isGrave?: boolean
  watchers?: number
}

defineProps<{ tiles: Tile[] }>()
</script>

<template>
  <div class="tiles">
    <button
      v-for="tile in tiles"
      :key="tile.label"
      type="button"
      :class="{ grave: tile.isGrave }"
      @click="tile.run"
    >
      <AppIcon :name="tile.icon" />{{ $t(tile.label) }}
      <small v-if="tile.watchers">{{ $t('table.watchers', { n: tile.watchers }) }}</small>
    </button>
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: repeat(auto-fill, minmax(calc(6.125rem + var(--larger) * 6), 1fr));
}

button {
  display: flex;
  flex-direction: column;
  align-items: center;
  padding: 0.625rem 0.25rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--paper-raised);
  color: var(--ink);
  font-size: 0.9375rem;
  font-weight: 600;
  line-height: 1.15;
}

button:active {
  background: var(--paper-sunk);
}

.icon {
  margin-bottom: 0.3125rem;
  color: var(--accent);
  font-size: 1.25rem;
}

small {
  color: var(--ink-soft);
  font-size: 0.8125rem;
  font-weight: 400;
}

.grave,
.grave .icon {
  color: var(--gain);
}

@media (max-height: 520px) {
  .tiles {
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
  }

  button {
    flex-direction: row;
    min-height: 3rem;
    padding: 0.25rem 0.5rem;
    text-align: left;
  }

  .icon {
    margin: 0 0.5rem 0 0;
  }

  small {
    margin-left: 0.375rem;
  }
}
</style>
