const MOST_MEGABYTES = 25;
const SIDE = 384;

/**
 * Crops a photo square and scales it down, on the device. Rejects with words for the player. `along` is where the square
 * lies on the longer side, from 0 to 1. Left out, a tall photo keeps its top, where the head is, and a wide one its middle.
 */
export async function portraitFrom(file: Blob, along?: number): Promise<string> {
  if (file.size > MOST_MEGABYTES * 1_000_000)
    throw new Error(`That file is over ${MOST_MEGABYTES} MB. Choose a smaller photo.`);
  const photo = await createImageBitmap(file).catch(() => {
    throw new Error(
      'That file is not an image that this browser can read. Choose a JPEG, PNG or WebP photo.',
    );
  });

  const crop = Math.min(photo.width, photo.height);
  const canvas = document.createElement('canvas');
  const side = (canvas.width = canvas.height = Math.min(SIDE, crop));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser could not scale the photo.');
  // JPEG has no transparency, and would turn it black.
  context.fillStyle = '#8a918c';
  context.fillRect(0, 0, side, side);
  context.imageSmoothingQuality = 'high';
  context.drawImage(
    photo,
    (photo.width - crop) * (along ?? 0.5),
    (photo.height - crop) * (along ?? 0),
    crop,
    crop,
    0,
    0,
    side,
    side,
  );
  photo.close();
  return canvas.toDataURL('image/jpeg', 0.85);
}
