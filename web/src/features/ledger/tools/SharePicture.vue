<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, shallowRef } from 'vue'
import { download } from '@/shared/platform/download'
import { isInWeChat } from '@/shared/platform/links'
import { useTask } from '@/shared/platform/task'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import { useNotice } from '@/shared/ui/notice'
import { drawResult, type Result } from './picture'

const FILE_NAME = 'cardhall-result.png'

const props = defineProps<{ result: Result }>()
const notice = useNotice()

const isOpen = ref(false)
/** WeChat saves and sends an image from a data address, but not from a blob's. */
const picture = shallowRef<{ address: string; file: File } | null>(null)
const canShare = computed(
  () => !!picture.value && !!navigator.canShare?.({ files: [picture.value.file] }),
)

/** The file is made now, since a browser shares only in direct answer to a tap. */
const { run: open, isRunning } = useTask(() =>
  notice.attempt(async () => {
    const canvas = await drawResult(props.result)
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
    if (!blob) throw new Error('The picture could not be made.')
    picture.value = {
      address: canvas.toDataURL(),
      file: new File([blob], FILE_NAME, { type: blob.type }),
    }
    isOpen.value = true
  }),
)

async function share(file: File) {
  await navigator.share({ files: [file] }).catch((error: DOMException) => {
    if (error.name !== 'AbortError') save(file)
  })
}

function save(file: File) {
  download(FILE_NAME, file)
  notice.show('ledger.picture.saved')
}
</script>

<template>
  <VanButton :loading="isRunning" data-test="share-picture" @click="open">
    <AppIcon name="lift" />{{ $t('ledger.picture.open') }}
  </VanButton>
  <AppSheet v-model="isOpen" :title="$t('ledger.picture.open')" is-tall>
    <div v-if="picture" class="spaced">
      <p v-if="isInWeChat" class="caution">{{ $t('ledger.picture.inWeChat') }}</p>
      <div v-else class="side-by-side">
        <VanButton v-if="canShare" type="primary" @click="share(picture.file)">
          {{ $t('ledger.picture.share') }}
        </VanButton>
        <VanButton :type="canShare ? 'default' : 'primary'" @click="save(picture.file)">
          {{ $t('ledger.picture.save') }}
        </VanButton>
      </div>
      <img :src="picture.address" :alt="$t('ledger.picture.alt')" data-test="picture" />
    </div>
  </AppSheet>
</template>

<style scoped>
img {
  width: 100%;
  border-radius: var(--radius);
}
</style>
