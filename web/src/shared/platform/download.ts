/** Long enough for a phone to ask where the file should go. */
const KEPT_MS = 60_000

export function downloadJson(fileName: string, value: unknown): void {
  download(fileName, new Blob([JSON.stringify(value)], { type: 'application/json' }))
}

export function download(fileName: string, file: Blob): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = fileName
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS)
}
