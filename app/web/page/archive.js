// Takes bytes out of the scripts that an export writes.

/**
 * @param {string} file The script that held the text, for errors.
 * @param {string | undefined} base64
 */
export function bytesOf(file, base64) {
  if (base64 === undefined) throw new Error(`${file}: missing or cut short`);
  try {
    const characters = atob(base64);
    const bytes = new Uint8Array(characters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
    return bytes;
  } catch (cause) {
    throw new Error(`${file}: damaged`, { cause });
  }
}

/**
 * @param {string} file
 * @param {Uint8Array<ArrayBuffer>} gzip
 */
export async function gunzipped(file, gzip) {
  try {
    const inflated = new Response(new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await inflated.arrayBuffer());
  } catch (cause) {
    throw new Error(`${file}: damaged`, { cause });
  }
}
