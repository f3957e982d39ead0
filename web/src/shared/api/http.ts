import { reportRefusal } from './refusals'
import type { Refusal } from './types'

const TIMEOUT_MS = 15_000
const UPLOAD_TIMEOUT_MS = 120_000
const DOWNLOAD_TIMEOUT_MS = 600_000

export class ApiError extends Error {
  /**
   * `status` is 0 when no reply came. `line` is where an uploaded file went wrong, and `facts` are
   * the seats, cards and counts that a refusal names.
   */
  constructor(
    readonly status: number,
    readonly code: string,
    readonly line?: number | null,
    readonly facts?: Refusal['facts'],
  ) {
    super(code)
  }

  /** Whether sending the very same request again may succeed. */
  get isTransient(): boolean {
    return this.status === 0 || this.status > 501
  }

  /** Whether the request was understood and turned down, as it would be again. */
  get isFinal(): boolean {
    return this.status >= 400 && this.status < 500 && this.status !== 408 && this.status !== 429
  }
}

export function apiUrl(path: string): string {
  const base = new URL(import.meta.env.VITE_API_URL ?? '', location.origin).href
  return `${base.replace(/\/$/, '')}/api${path}`
}

interface RequestOptions {
  token?: string | null
  /** Makes the request a POST. A file goes as its bytes, and anything else as JSON. */
  body?: object
  method?: 'DELETE'
  headers?: Record<string, string>
  /** Lets the request finish after its page has been frozen or closed. */
  keepalive?: boolean
}

/** Resolves with a successful response, or rejects with an `ApiError`. */
export async function respond(
  path: string,
  { token, body, method, headers, keepalive }: RequestOptions,
  signal: AbortSignal,
): Promise<Response> {
  const isFile = body instanceof Blob
  const response = await fetch(apiUrl(path), {
    method: method ?? (body ? 'POST' : 'GET'),
    headers: {
      ...headers,
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' }),
    },
    body: isFile ? body : body && JSON.stringify(body),
    cache: 'no-store',
    keepalive,
    signal,
  }).catch(failForNetwork)
  if (response.ok) return response
  // A proxy in the way refuses with a page of its own.
  const reply: { error?: Refusal } | null = await response.json().catch(() => null)
  const refusal = reply?.error
  if (refusal) reportRefusal(refusal.code, token)
  // From 502 up, that page says that the proxy cannot reach the server.
  const code = refusal?.code ?? (response.status > 501 ? 'network' : 'unknown')
  throw new ApiError(response.status, code, refusal?.line, refusal?.facts)
}

export function request<Reply>(path: string, options: RequestOptions): Promise<Reply> {
  const timeoutMs = options.body instanceof Blob ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS
  return receive(path, options, timeoutMs, (response) => response.json())
}

/** For a reply that is only to be saved, and may be too large to parse on a phone. */
export const requestFile = (path: string, options: RequestOptions): Promise<Blob> =>
  receive(path, options, DOWNLOAD_TIMEOUT_MS, (response) => response.blob())

async function receive<Reply>(
  path: string,
  options: RequestOptions,
  timeoutMs: number,
  read: (response: Response) => Promise<Reply>,
): Promise<Reply> {
  const controller = new AbortController()
  const timer = setTimeout(() => controller.abort(), timeoutMs)
  try {
    const response = await respond(path, options, controller.signal)
    return await read(response).catch(failForNetwork)
  } finally {
    clearTimeout(timer)
  }
}

function failForNetwork(): never {
  throw new ApiError(0, 'network')
}
