<script setup lang="ts">
import { useId } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import { useMenuPage } from './menu-page'
import { useWatchers } from './watchers'

const page = useMenuPage()
const watchers = useWatchers()
const countId = useId()
</script>

<template>
  <!-- The count of watchers stays inside the button's own square, so it covers nothing. -->
  <span class="menu-button" :class="{ watched: watchers.length }">
    <IconButton
      icon="menu"
      :label="$t('table.menu')"
      :aria-describedby="watchers.length ? countId : undefined"
      @click="page = 'menu'"
    />
    <span v-if="watchers.length" class="count" aria-hidden="true" data-test="watcher-count">
      <AppIcon name="eye" />{{ watchers.length }}
    </span>
    <span :id="countId" hidden>{{ $t('table.watchers', { n: watchers.length }) }}</span>
  </span>
</template>

<style scoped>
.menu-button {
  position: relative;
  display: inline-flex;
  flex: none;
  vertical-align: top;
}

.watched .icon-button {
  padding-bottom: 0.875rem;
}

.count {
  --larger: 0px;

  position: absolute;
  bottom: 0;
  left: 50%;
  display: flex;
  align-items: center;
  padding: 0 0.25rem 0 0.1875rem;
  border-radius: 0.5rem;
  background: var(--brass);
  color: var(--on-brass);
  font-size: max(11px, 0.75rem);
  font-weight: 700;
  line-height: 1.3;
  transform: translateX(-50%);
  pointer-events: none;
}

.count .icon {
  width: 1.1em;
  height: 1.1em;
  margin-right: 0.125rem;
  stroke-width: 2.2;
}
</style>
