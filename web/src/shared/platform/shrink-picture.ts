/** Makes a picture small enough for a slow link. Each rejects a file that it cannot draw. */
const JPEG = 'image/jpeg'
const EXIF_MARKER = 0xffe1
const SCAN_MARKER = 0xffda
const HEADER_BYTES = 256 * 1024

/** The picture's middle square. */
export async function shrinkToSquare(file: Blob, side: number): Promise<Blob> {
  // Anything but a JPEG may be partly transparent.
  return draw(file, await load(file), side, side, file.type === JPEG ? JPEG : 'image/png')
}

/** The whole picture, on white where it is transparent. */
export async function shrinkToFit(file: Blob, longestSide: number): Promise<Blob> {
  const image = await load(file)
  const scale = Math.min(1, longestSide / Math.max(image.naturalWidth, image.naturalHeight))
  const scaled = (length: number) => Math.max(1, Math.round(length * scale))
  return draw(file, image, scaled(image.naturalWidth), scaled(image.naturalHeight), JPEG)
}

async function draw(
  file: Blob,
  image: HTMLImageElement,
  width: number,
  height: number,
  type: string,
): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = canvas.getContext('2d')
  if (!context) throw new Error('No canvas')
  if (type === JPEG) {
    context.fillStyle = '#fff'
    context.fillRect(0, 0, width, height)
  }
  const scale = Math.max(width / image.naturalWidth, height / image.naturalHeight)
  const [wide, high] = [image.naturalWidth * scale, image.naturalHeight * scale]
  context.imageSmoothingQuality = 'high'
  context.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high)
  const drawn = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.9))
  // iOS allows all canvases together only so much memory, and frees it late.
  canvas.width = canvas.height = 0
  if (!drawn) throw new Error('The picture could not be encoded')
  // Before Chrome 81 a canvas ignores how the camera was held, so the server is left to turn it.
  if (file.type !== JPEG || CSS.supports('image-orientation', 'from-image')) return drawn
  return new Blob([drawn.slice(0, 2), await exifSegment(file), drawn.slice(2)])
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
