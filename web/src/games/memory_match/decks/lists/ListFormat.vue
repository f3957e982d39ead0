<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import SelectField from './SelectField.vue'
import type { List, Options } from './useReading'

const SEPARATORS = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  bar: '|',
  dash: ' - ',
  colon: ':',
  space: ' ',
  spaces: '  ',
}
const OTHER = ''
/** Each under the writing that it is for, since few people know an encoding's name. */
const ENCODINGS = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16': 'Unicode (UTF-16)',
  gb18030: '简体中文 (GB18030)',
  big5hkscs: '繁體中文 (Big5)',
  cp932: '日本語 (Shift-JIS)',
  cp949: '한국어 (EUC-KR)',
  cp1258: 'Tiếng Việt (1258)',
  cp1252: 'Français, Deutsch, Español (1252)',
  cp1250: 'Polski, Čeština, Magyar (1250)',
  cp1251: 'Русский, Українська (1251)',
  cp1253: 'Ελληνικά (1253)',
  cp1254: 'Türkçe (1254)',
  cp1255: 'עברית (1255)',
  cp1256: 'العربية (1256)',
  cp1257: 'Lietuvių, Latviešu, Eesti (1257)',
  cp874: 'ไทย (874)',
  'mac-roman': 'Mac Roman',
}

const props = defineProps<{ list: List; isPasted: boolean }>()
const emit = defineEmits<{ choose: [change: Options] }>()
const { t } = useI18n()

const isOtherChosen = ref(false)
const separator = computed(() => props.list.separator ?? OTHER)
const isOther = computed(
  () => isOtherChosen.value || !Object.values(SEPARATORS).includes(separator.value),
)
const typed = ref(isOther.value ? separator.value : '')
const separators = computed(() =>
  Object.entries({ ...SEPARATORS, other: OTHER }).map(([name, mark]): [string, string] => [
    mark,
    t(`memory_match.list.separators.${name}`, { mark: mark.trim() }),
  ]),
)

function chooseSeparator(mark: string) {
  isOtherChosen.value = mark === OTHER
  if (mark) emit('choose', { separator: mark })
}

const encoding = computed(() => props.list.encoding?.replace(/-sig$/, ''))
const encodings = computed(() => {
  const used = encoding.value ?? 'utf-8'
  return Object.entries(used in ENCODINGS ? ENCODINGS : { ...ENCODINGS, [used]: used })
})
</script>

<template>
  <section class="spaced">
    <h3>{{ $t('memory_match.list.format') }}</h3>
    <SwitchRow
      :label="$t('memory_match.list.header')"
      :model-value="list.header"
      @update:model-value="emit('choose', { header: $event })"
    />
    <SwitchRow
      v-if="list.html !== null"
      :label="$t('memory_match.list.html')"
      :model-value="list.html"
      @update:model-value="emit('choose', { html: $event })"
    />
    <template v-if="separator">
      <SelectField
        :label="$t('memory_match.list.separator')"
        :value="isOther ? OTHER : separator"
        :choices="separators"
        @choose="chooseSeparator"
      />
      <TextField
        v-if="isOther"
        v-model="typed"
        :label="$t('memory_match.list.otherSeparator')"
        :most-characters="20"
        @change="typed && emit('choose', { separator: typed })"
      />
    </template>
    <SelectField
      v-if="encoding && !isPasted"
      :label="$t('memory_match.list.encoding')"
      :value="encoding"
      :choices="encodings"
      @choose="emit('choose', { encoding: $event })"
    />
  </section>
</template>
