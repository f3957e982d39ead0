import { persisted, save } from '.'

/** What is typed in a field, kept across Back and a reload. Never for a password. */
export const draftText = (key: string) => persisted<string>(`draft.${key}`, '')

/** Works after the field has left the page, when its ref no longer saves. */
export const dropDraft = (key: string) => void save(`draft.${key}`, '')
