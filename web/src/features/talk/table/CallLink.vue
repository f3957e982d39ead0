<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { hostOf } from './call-url'

const props = defineProps<{ url: string }>()
const host = computed(() => hostOf(props.url))
</script>

<template>
  <a v-if="host" class="call" :href="url" target="_blank" rel="noopener noreferrer">
    <b><AppIcon name="video" />{{ $t('talk.video.join') }}</b>
    <bdi class="host">{{ host }}</bdi>
  </a>
</template>

<style scoped>
.call {
  --larger: 0px;

  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-content: center;
  align-items: center;
  min-height: 40px;
  padding: 0.125rem 0.875rem;
  border-bottom: 1px solid var(--rule);
  color: var(--accent);
  font-size: 0.9375rem;
  outline-offset: -3px;
}

b {
  margin-right: 0.5rem;
  text-decoration: underline;
}

.icon {
  margin-right: 0.375rem;
}

/* Never cut short, since its end says whose it is. */
.host {
  color: var(--ink-soft);
  font-size: 0.8125rem;
  word-break: break-all;
}
</style>
