// Takes bytes out of the scripts that an export writes.

const gzipHeader = new Uint8Array([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);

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
 * The only entry of a zip archive that Dabble has written, which is deflated.
 * @param {string} file
 * @param {Uint8Array<ArrayBuffer>} zip
 */
export async function unzipped(file, zip) {
  try {
    const view = new DataView(zip.buffer);
    const entry = view.getUint32(zip.length - 6, true);
    const start = 30 + view.getUint16(26, true) + view.getUint16(28, true);
    // Dressed as gzip, it has its checksum and its size tested as it is inflated.
    const gzip = new Blob([gzipHeader, zip.subarray(start, start + view.getUint32(entry + 20, true)),
                           zip.subarray(entry + 16, entry + 20), zip.subarray(entry + 24, entry + 28)]);
    const inflated = new Response(gzip.stream().pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await inflated.arrayBuffer());
  } catch (cause) {
    throw new Error(`${file}: damaged`, { cause });
  }
}
