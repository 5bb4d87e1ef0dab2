// Unpacks the zip archives that Dabble writes, in which every entry is deflated.

/** @typedef {{name: string, bytes: Uint8Array, checksum: number}} Entry */

const gzipHeader = new Uint8Array([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} zip */
async function readEntries(zip) {
  const view = new DataView(zip.buffer);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  const end = zip.length - 22;
  if (long(end) !== 0x06054b50) throw new Error("no directory");

  /** @type {Promise<Entry>[]} */
  const entries = [];
  for (let at = long(end + 16); long(at) === 0x02014b50;
       at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const name = new TextDecoder().decode(zip.subarray(at + 46, at + 46 + short(at + 28)));
    const checksum = long(at + 16);
    const header = long(at + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    // Dressed as gzip, it has its checksum and its size tested as it is inflated.
    const gzip = new Blob([gzipHeader, zip.subarray(start, start + long(at + 20)),
                           zip.subarray(at + 16, at + 20), zip.subarray(at + 24, at + 28)]);
    const inflated = new Response(gzip.stream().pipeThrough(new DecompressionStream("gzip")));
    entries.push(inflated.arrayBuffer().then(
      (buffer) => ({ name, bytes: new Uint8Array(buffer), checksum })));
  }
  return Promise.all(entries);
}

/**
 * @param {string} file The script that held it, for errors.
 * @param {string | undefined} base64
 */
export async function unpack(file, base64) {
  if (base64 === undefined) throw new Error(`${file}: missing or cut short`);
  try {
    return await readEntries(fromBase64(base64));
  } catch (cause) {
    throw new Error(`${file}: damaged`, { cause });
  }
}
