// Sharp enough on a card, and small enough for a deck of them to fit in the browser's storage.
const LONGEST_SIDE_PX = 480;

/** A picture file as a small `data:` address, or nothing if the browser cannot show it. */
export async function shrinkPhoto(file: Blob): Promise<string | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(image.width, image.height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    // JPEG would make what is transparent black.
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg", 0.75);
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export const cannotBeShown = ({ name }: File) =>
  `${name} cannot be shown. Save it as a JPEG or PNG.`;
