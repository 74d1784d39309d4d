// How an editor's maps are read, over the art that the browser can decode.
import { isImage } from "../paths.js";

/** @import { Warren } from "warren-dungeons" */
/** @import { Art, Job } from "../protocol.js" */

/** @param {Uint8Array} bytes */
async function decoded(bytes) {
  const bitmap = await createImageBitmap(new Blob([bytes.slice()]));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true }));
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

/**
 * @param {Warren} warren
 * @param {Job} job
 * @param {Art} art
 */
export async function readingOf(warren, { maps, files }, art) {
  /** @type {Record<string, ImageData>} */
  const images = {};
  let notes = "";
  for (const [name, bytes] of Object.entries(art.files)) {
    if (isImage({ name })) await decoded(bytes).then((image) => (images[name] = image), () => (notes += `${name} is no image, so its art is left out.\n`));
  }
  return { png: warren.pictureAsRead(maps ?? "", { files }, images), report: notes + warren.inspect(maps ?? "", { files }).report };
}
