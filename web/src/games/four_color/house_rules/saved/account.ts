/** The rules that a person has saved on the server, which follow them to any device. */
import type { Routes } from '@/shared/api/routes'
import type { Wire } from '@/shared/api/types'
import { GAME } from '../../types'
import type { Choice } from '../choice'
import { DEFAULT_RULES } from '../rule-sets'

const PAGE = 50

/** It has no `id` while only this browser has it. */
export type SavedChoice = Choice & { id?: string }

export const savedChoiceIn = ({ id, name, config }: Wire['SavedConfig']): SavedChoice => ({
  id,
  name,
  config: { rules: DEFAULT_RULES, ...config },
})

export async function listSaved(routes: Routes, after = ''): Promise<SavedChoice[]> {
  const page = await routes.get<Wire['SavedConfig'][]>(`/rules?game=${GAME}&after=${after}`)
  const last = page[PAGE - 1]
  return [...page.map(savedChoiceIn), ...(last ? await listSaved(routes, last.id) : [])]
}

export const upload = async (routes: Routes, { name = '', config }: Choice) =>
  savedChoiceIn(await routes.shareRules({ game: GAME, name, config }))

export const forget = (routes: Routes, choices: SavedChoice[]) =>
  Promise.all(choices.flatMap(({ id }) => (id ? routes.post(`/rules/${id}/forget`) : [])))
