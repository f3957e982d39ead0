/** Twice the avatar's side, so that the server has pixels to smooth. */
const SIDE = 384
const JPEG = 'image/jpeg'
const EXIF_MARKER = 0xffe1
const SCAN_MARKER = 0xffda
const HEADER_BYTES = 256 * 1024

/**
 * The picture's middle square, small enough for a slow link and for the server's limits.
 * A file that this browser cannot draw is returned as it is, for the server to judge.
 */
export async function shrinkPicture(file: Blob): Promise<Blob> {
  const square = await drawSquare(file).catch(() => null)
  if (!square) return file
  // Before Chrome 81 a canvas ignores how the camera was held, so the server is left to turn it.
  if (square.type !== JPEG || CSS.supports('image-orientation', 'from-image')) return square
  return new Blob([square.slice(0, 2), await exifSegment(file), square.slice(2)])
}

async function drawSquare(file: Blob): Promise<Blob | null> {
  const image = await load(file)
  const { naturalWidth: width, naturalHeight: height } = image
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE })
  const context = canvas.getContext('2d')
  if (!context) return null
  const scale = SIDE / Math.min(width, height)
  const [wide, high] = [width * scale, height * scale]
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, (SIDE - wide) / 2, (SIDE - high) / 2, wide, high)
  // Anything but a JPEG may be partly transparent.
  const type = file.type === JPEG ? JPEG : 'image/png'
  return new Promise((resolve) => canvas.toBlob(resolve, type, 0.9))
}

/** iOS 14 has no `createImageBitmap`. */
function load(file: Blob): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()]
    reader.onerror = image.onerror = reject
    reader.onload = () => (image.src = reader.result as string)
    image.onload = () => resolve(image)
    reader.readAsDataURL(file)
  })
}

async function exifSegment(jpeg: Blob): Promise<Blob> {
  const header = new DataView(await jpeg.slice(0, HEADER_BYTES).arrayBuffer())
  let at = 2
  while (at + 4 <= header.byteLength && header.getUint16(at) !== SCAN_MARKER) {
    const end = at + 2 + header.getUint16(at + 2)
    if (header.getUint16(at) === EXIF_MARKER) return jpeg.slice(at, end)
    at = end
  }
  return new Blob()
}
