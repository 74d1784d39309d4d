// A furnished map has a thousand props, and a browser copies a symbol's shapes for each. They never
// change, so they are painted here into one image.

/** So many are left as they are; and the image's size. */
const most = { props: 100, pixels: 8_000_000, zoom: 2 };
const prop = /<g class="marker"[^>]*><title>([^<]*)<\/title>((?:<use href="[^"]*"(?: (?:x|y|width|height)="[^"]*")*\/>)+)<\/g>\n/g;

/** @typedef {{title: string, x: number, y: number, width: number, height: number}} Prop */

/** @param {string} tag */
const attributesOf = (tag) => Object.fromEntries([...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value]));

/** @param {string} symbol Of paths and circles. */
function drawingOf(symbol) {
  const [head, ...tags] = (symbol.match(/<\w[^>]*>/g) ?? []).map(attributesOf);
  const [, , width, height] = head.viewBox.split(" ").map(Number);
  const shapes = tags.map((style) => {
    const path = new Path2D(style.d);
    if (style.r) path.arc(Number(style.cx), Number(style.cy), Number(style.r), 0, 2 * Math.PI);
    return { path, style };
  });
  return { width, height, shapes };
}

/**
 * @param {string} svg The library's.
 * @returns {Promise<{svg: string, image: Blob | null, props: Prop[]}>} The SVG then has an `image` with no address.
 */
export async function flattenProps(svg) {
  const found = [...svg.matchAll(prop)];
  if (found.length <= most.props) return { svg, image: null, props: [] };
  const [width, height] = ["width", "height"].map((side) => Number(attributesOf(svg.slice(0, svg.indexOf(">")))[side]));
  const zoom = Math.min(most.zoom, Math.sqrt(most.pixels / width / height));
  const canvas = new OffscreenCanvas(Math.round(width * zoom), Math.round(height * zoom));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.lineCap = context.lineJoin = "round";
  const symbol = /<symbol id="([^"]*)".*?<\/symbol>\n/gs;
  const drawings = new Map([...svg.matchAll(symbol)].map(([text, id]) => [`#${id}`, drawingOf(text)]));
  const props = found.flatMap(([, title, uses]) => (uses.match(/<[^>]*>/g) ?? []).map(attributesOf).map((use) => {
    const box = { title, x: Number(use.x), y: Number(use.y), width: Number(use.width), height: Number(use.height) };
    const drawing = /** @type {ReturnType<typeof drawingOf>} */ (drawings.get(use.href));
    context.setTransform((zoom * box.width) / drawing.width, 0, 0, (zoom * box.height) / drawing.height, zoom * box.x, zoom * box.y);
    for (const { path, style } of drawing.shapes) {
      Object.assign(context, { globalAlpha: Number(style.opacity ?? 1), fillStyle: style.fill, strokeStyle: style.stroke, lineWidth: Number(style["stroke-width"] ?? 1) });
      if (style.stroke) context.stroke(path);
      else context.fill(path);
    }
    return box;
  }));
  const image = `<g class="props"><title/><image width="${width}" height="${height}" preserveAspectRatio="none"/></g>\n`;
  const rest = svg.replace(prop, (_, title, uses, offset) => (offset === found[0].index ? image : ""));
  return { svg: rest.replace(symbol, (text, id) => (rest.includes(`"#${id}"`) ? text : "")), image: await canvas.convertToBlob(), props };
}
