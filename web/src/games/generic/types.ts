import type { Vocabulary } from './vocabulary'

export type Json = null | boolean | number | string | Json[] | JsonObject

export interface JsonObject {
  [name: string]: Json
}

export interface Move {
  action_type: string
  action_data: JsonObject
}

/** All that is known of a plug-in's view. */
export type View = JsonObject & { legal_actions: Move[]; result: JsonObject | null }

/** What things are called at a table: each of its seats, and all that its game names. */
export type Names = Vocabulary & { seats: readonly string[] }
