/** @param {string} base64 */
function bytesOf(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; ++index) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/** @param {string} packed WebAssembly, as gzip in base64. */
export function unpack(packed) {
  const bytes = Reflect.get(Uint8Array, "fromBase64")?.(packed) ?? bytesOf(packed);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
