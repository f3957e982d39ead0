<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { defineAsyncComponent, ref, useTemplateRef, watch } from 'vue'
import { copyField } from '@/shared/platform/clipboard'
import { isInWeChat } from '@/shared/platform/links'
import AppIcon from './AppIcon.vue'

const QrCode = defineAsyncComponent(() => import('./QrCode.vue'))

/** A link that `isSecret` signs someone in, so nothing suggests sending it to a chat. */
const props = defineProps<{ link: string | null; isSecret?: boolean }>()
const field = useTemplateRef('field')
const outcome = ref<'copied' | 'copyByHand' | null>(null)

watch(
  () => props.link,
  () => (outcome.value = null),
)

function copy() {
  outcome.value = copyField(field.value) ? 'copied' : 'copyByHand'
}
</script>

<template>
  <div class="shared">
    <div class="picture"><QrCode v-if="link" :text="link" /></div>
    <div class="spaced">
      <input
        ref="field"
        class="text-input"
        :value="link"
        :aria-label="$t('link.label')"
        readonly
        data-test="link"
      />
      <VanButton type="primary" :disabled="!link" @click="copy">
        <AppIcon :name="outcome === 'copied' ? 'check' : 'copy'" />{{ $t('link.copy') }}
      </VanButton>
      <p class="small-print" role="status">
        <template v-if="outcome">{{ $t(`link.${outcome}`) }}</template>
        <slot v-else />
      </p>
      <p v-if="isInWeChat && !isSecret" class="small-print">{{ $t('link.inWeChat') }}</p>
    </div>
  </div>
</template>

<style scoped>
.shared {
  display: grid;
  grid-gap: 0.75rem 1rem;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  align-items: center;
}

.picture {
  width: 12rem;
  height: 12rem;
  margin: 0 auto;
  overflow: hidden;
  border: 1px solid var(--brass-dull);
  border-radius: var(--radius);
}

img {
  display: block;
  width: 100%;
}

input {
  color: var(--ink-soft);
  text-overflow: ellipsis;
}

p {
  min-height: 2.8em;
  text-align: center;
}
</style>
