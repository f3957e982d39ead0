<script setup lang="ts">
import { onMounted, useId, useTemplateRef } from 'vue'
import AppIcon, { type IconName } from '@/shared/ui/AppIcon.vue'
import { useMenuPage } from '../table/menu-page'

defineProps<{ seal: IconName; title: string }>()
const page = useMenuPage()
const titleId = useId()
const panel = useTemplateRef('panel')

// The piece that had the focus is a button no longer.
onMounted(() => {
  if (!page.value) panel.value?.focus({ preventScroll: true })
})
</script>

<template>
  <section
    ref="panel"
    class="result paper paper-card spaced"
    tabindex="-1"
    :aria-labelledby="titleId"
    data-test="result"
  >
    <header>
      <span class="seal"><AppIcon :name="seal" /></span>
      <h2 :id="titleId" class="one-line">{{ title }}</h2>
      <slot name="tools" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
.result {
  --rise: 2rem;

  grid-gap: 0.5rem;
  padding-top: 0.5rem;
  animation: appear 0.35s var(--ease);
}

header {
  display: flex;
  align-items: center;
  margin: 0 -0.375rem -0.25rem 0.125rem;
}

.seal {
  display: flex;
  margin-right: 0.625rem;
  padding: 0.3125rem;
  border-radius: 0.4375rem;
  background: var(--cinnabar);
  box-shadow:
    inset 0 0 0 2px var(--cinnabar),
    inset 0 0 0 3px rgba(255, 243, 214, 0.7);
  color: var(--on-cinnabar);
  transform: rotate(-6deg);
}

h2 {
  flex: 1;
  font-size: 1.25rem;
  line-height: 1.4;
}
</style>
