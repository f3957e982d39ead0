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

/** What each seat is called, so its length is the number of seats. */
export type Names = readonly string[]
