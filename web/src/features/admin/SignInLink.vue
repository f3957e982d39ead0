<script setup lang="ts">
import { Button as VanButton } from 'vant'
import type { Wire } from '@/shared/api/types'
import { movePath, usePublicLink } from '@/shared/platform/links'
import { isolated } from '@/shared/platform/text'
import SharedLink from '@/shared/ui/SharedLink.vue'

const DAY_SECONDS = 24 * 3600

const props = defineProps<{ name: string; transfer: Wire['Transfer'] }>()
defineEmits<{ done: [] }>()
const link = usePublicLink(() => movePath({ code: props.transfer.code }))
</script>

<template>
  <div class="spaced">
    <p class="caution">
      {{
        $t('admin.link.passOn', {
          name: isolated(name),
          n: Math.round(transfer.expires_in_seconds / DAY_SECONDS),
        })
      }}
    </p>
    <SharedLink :link="link" is-secret>{{ $t('admin.link.how') }}</SharedLink>
    <VanButton @click="$emit('done')">{{ $t('admin.password.done') }}</VanButton>
  </div>
</template>
