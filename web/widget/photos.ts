/** Under the megabyte that a default nginx accepts. */
const LARGEST_UPLOAD = 900_000;

/** Redraws a photo as a modest JPEG, which also leaves its location data behind. Rejects what is not an image. */
export async function shrinkPhoto(file: Blob): Promise<Blob> {
  const image = new Image();
  image.src = await toDataUrl(file);
  await image.decode();
  const canvas = document.createElement('canvas');
  for (let scale = Math.min(1, 1600 / Math.max(image.width, image.height)); ; scale *= 0.7) {
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.fillStyle = '#fff';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const photo = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.85));
    if (!photo) throw new Error('the photo cannot be drawn');
    if (photo.size <= LARGEST_UPLOAD) return photo;
  }
}

/** More sites' content security policies allow `data:` images than `blob:` ones. */
export function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
