import { request, requestFile } from './http'
import type {
  Account,
  ActionRequest,
  Credentials,
  Listing,
  NewTable,
  Replay,
  RoundResult,
  SignUps,
  Snapshot,
  TableCommands,
  TableSummary,
  UserSummary,
  Wire,
} from './types'

export const signInAsGuest = (username: string, invitation?: string) =>
  request<Credentials>('/auth/guest', { body: { username, invitation } })

export const signInWithPassword = (username: string, password: string, even_if_banned: boolean) =>
  request<Credentials>('/auth/login', { body: { username, password, even_if_banned } })

export const redeemTransfer = (code: string) =>
  request<Credentials>('/auth/redeem', { body: { code } })

const OWN_PAGE = { 'X-Cardhall': '1' }

export const setCookie = (body: Wire['CookieBody']) =>
  request<object>('/auth/cookie', { body, headers: OWN_PAGE })

export const restoreFromCookie = () =>
  request<Wire['Restored']>('/auth/cookie/restore', { body: {}, headers: OWN_PAGE })

export const describeSite = () => request<Wire['Site']>('/site', {})

export const listRuleSets = <RuleSet>(game: string) =>
  request<RuleSet[]>(`/games/${game}/rule-sets`, {})

/** The routes that need a signed-in user. */
export function routesFor(token: string) {
  const get = <Reply>(path: string) => request<Reply>(path, { token })
  const post = <Reply = Snapshot>(path: string, body: object = {}) =>
    request<Reply>(path, { token, body })
  const table = (id: string) => `/tables/${encodeURIComponent(id)}`
  const user = (id: string) => `/users/${encodeURIComponent(id)}`
  const paging = (before?: number) => (before === undefined ? '' : `?before=${before}`)

  return {
    // For a feature that keeps its routes in its own `api.ts`.
    get,
    post,
    file: (path: string) => requestFile(path, { token }),
    me: () => get<Account>('/auth/me'),
    rename: (username: string) => post<Account>('/auth/rename', { username }),
    register: (username: string, password: string) =>
      post<Account>('/auth/register', { username, password }),
    changePassword: (old_password: string, new_password: string) =>
      post<Account>('/auth/password', { old_password, new_password }),
    setAvatar: (picture: Blob) => post<Account>('/auth/avatar', picture),
    removeAvatar: () => request<Account>('/auth/avatar', { token, method: 'DELETE' }),
    transfer: (purpose?: Wire['TransferBody']['purpose']) =>
      post<Wire['Transfer']>('/auth/transfer', { purpose }),
    signOut: () => post<object>('/auth/logout'),
    devices: () => get<Wire['Device'][]>('/auth/devices'),
    /** With no `device_id`, all but this one. */
    signOutDevices: (device_id?: string) =>
      post<Wire['Device'][]>('/auth/devices/sign-out', { device_id }),
    exportData: () => requestFile('/auth/export', { token }),
    deleteAccount: (password?: string) => post<object>('/auth/delete', { password }),
    lobby: () => get<Listing>('/lobby'),
    findTable: (code: string) => get<{ table_id: string }>(`/codes/${encodeURIComponent(code)}`),
    createTable: (options: NewTable) => post('/tables/create', options),
    snapshot: (id: string) => get<Snapshot>(table(id)),
    advice: (id: string) => get<Wire['Advice']>(`${table(id)}/advice`),
    command: <Name extends keyof TableCommands>(
      id: string,
      name: Name,
      body?: TableCommands[Name],
    ) => post(`${table(id)}/${name}`, body),
    history: (before?: number) => get<Wire['PastTable'][]>(`/history${paging(before)}`),
    rounds: (id: string, before?: number) =>
      get<RoundResult[]>(`${table(id)}/rounds${paging(before)}`),
    record: (id: string, round: number) =>
      get<Wire['Record']>(`${table(id)}/rounds/${round}/record`),
    replay: (id: string, round: number) => get<Replay>(`${table(id)}/rounds/${round}/replay`),
    review: (id: string, round: number, seat: number) =>
      get<Wire['ReviewFinding'][]>(`${table(id)}/rounds/${round}/review?seat=${seat}`),
    bests: () => get<Wire['Best'][]>('/bests'),
    shareRules: (ruleSet: Omit<Wire['SavedConfig'], 'id'>) =>
      post<Wire['SavedConfig']>('/rules', ruleSet),
    /** With `owner`, the reply names that user if they have saved these rules. */
    rules: (id: string, owner = '') =>
      get<Wire['SavedConfig']>(
        `/rules/${encodeURIComponent(id)}?${new URLSearchParams({ owner })}`,
      ),
    act: (table_id: string, action: ActionRequest) => post('/game/action', { table_id, ...action }),
    admin: {
      tables: (before?: number) => get<TableSummary[]>(`/admin/tables${paging(before)}`),
      endTable: (id: string) => post<TableSummary>(`/admin${table(id)}/end`),
      users(search: string, before?: number) {
        const query = new URLSearchParams({ search })
        if (before !== undefined) query.set('before', String(before))
        return get<UserSummary[]>(`/admin/users?${query}`)
      },
      setBanned: (id: string, banned: boolean) =>
        post<UserSummary>(`/admin${user(id)}/ban`, { banned }),
      resetPassword: (id: string) => post<Wire['NewPassword']>(`/admin${user(id)}/reset-password`),
      signInLink: (id: string) => post<Wire['Transfer']>(`/admin${user(id)}/sign-in-link`),
      status: () => get<Wire['ServerStatus']>('/admin/status'),
      setSignUps: (sign_ups: SignUps) => post<Wire['Site']>('/admin/sign-ups', { sign_ups }),
    },
  }
}

export type Routes = ReturnType<typeof routesFor>
