/** A whole deck as one file, with its photos, as the server exports it. */
import { download } from '@/shared/platform/download'
import { isInWeChat } from '@/shared/platform/links'
import { useNotice } from '@/shared/ui/notice'
import type { Pair, Side } from '../../types'
import { contentOf, isContent, isPicture, LONGEST_NAME, picturesIn, type Content } from '../deck'
import { listFault, MOST_PICTURES } from '../faults'

interface ExportedPicture {
  id: string
  /** In base64. */
  image: string
}

const MOST_BYTES = 40 * 1024 * 1024

export async function saveFile(name: string, make: () => Blob | Promise<Blob>): Promise<void> {
  const notice = useNotice()
  if (isInWeChat) return notice.instruct('memory_match.deck.inWeChat')
  await notice.attempt(async () => download(name, await make()))
}

/** Rejects any other file. `keep` stores a picture, and gives its new id. */
export async function readDeckFile(
  file: Blob,
  keep: (picture: Blob) => Promise<string>,
): Promise<Content> {
  if (file.size > MOST_BYTES) throw new RangeError('The file is too large')
  const { format, version, pictures, ...content } = JSON.parse(await file.text())
  if (format !== 'cardhall-deck' || version !== 1 || !isContent(content)) {
    throw new TypeError('The file is not a deck')
  }
  const ids = picturesIn(content.pairs)
  if (ids.length > MOST_PICTURES || listFault(content.pairs)) {
    throw new RangeError('The deck is too large or too small')
  }
  const images = new Map((pictures as ExportedPicture[]).map(({ id, image }) => [id, image]))
  if (!ids.every((id) => images.has(id))) throw new TypeError('The file lacks a picture')
  const newIds = new Map<string, string>()
  for (const id of ids) {
    const bytes = Uint8Array.from(atob(images.get(id) ?? ''), (letter) => letter.charCodeAt(0))
    newIds.set(id, await keep(new Blob([bytes], { type: 'image/webp' })))
  }
  const renamed = (side: Side) =>
    isPicture(side) ? { picture: newIds.get(side.picture), label: side.label } : side
  return {
    ...contentOf(content),
    name: [...content.name].slice(0, LONGEST_NAME).join(''),
    pairs: content.pairs.map((pair) => pair.map(renamed) as Pair),
  }
}
