import { Library } from "../../../web/library.js";
import createRuntime from "./runtime.js";

const retryMilliseconds = 1000;

/** Vite sets this in what it builds for shipping. */
const isShipped = /** @type {{env?: {PROD?: boolean}}} */ (import.meta).env?.PROD;

/** @type {Promise<Library> | undefined} */
let loading;

/** @param {string | URL} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

/** A Dabble project, and its live link. */
export class Bundle {
  /** @param {{url?: string | URL, wasmUrl?: string | URL, live?: boolean}} [options] */
  static async load({ url = new URL("game.zip", import.meta.url),
                      wasmUrl = new URL("runtime.wasm", import.meta.url), live = false } = {}) {
    loading ??= download(wasmUrl).then(async (wasmBinary) => new Library(await createRuntime({ wasmBinary })));
    const [library, bytes] = await Promise.all([loading, download(url)]);
    const bundle = new Bundle(library, new Uint8Array(bytes));
    if (live && !isShipped && ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname)) bundle.followEditor();
    return bundle;
  }

  ending = new AbortController();

  /**
   * @param {Library} library
   * @param {Uint8Array} bytes
   */
  constructor(library, bytes) {
    this.library = library;
    this.handle = library.handle("bundle_load", bytes, bytes.length);
  }

  /**
   * @param {string} kind
   * @returns {string[]}
   */
  getNames(kind) {
    return this.library.json("bundle_names", this.handle, kind);
  }

  /**
   * @param {string} asset
   * @param {string} path
   */
  get(asset, path) {
    return this.library.json("bundle_get", this.handle, asset, path);
  }

  /**
   * @param {string} asset
   * @param {string} path
   * @param {unknown} value
   */
  set(asset, path, value) {
    this.library.call("bundle_set", this.handle, asset, path, JSON.stringify(value));
  }

  destroy() {
    this.ending.abort();
    this.library.call("bundle_destroy", this.handle);
  }

  /** @private */
  async followEditor() {
    const { library, ending: { signal } } = this;
    while (!signal.aborted) {
      const [key, port] = library.fields(0, 2, "link_open", this.handle, library.result + 4);
      const url = `http://127.0.0.1:${port}/${library.runtime.UTF8ToString(key)}/Phaser`;
      // An editor that is not running, or that quits, is no error.
      const reader = (await fetch(url, { signal }).catch(() => null))?.body?.getReader();
      try {
        for (let bytes; (bytes = (await reader?.read().catch(() => null))?.value);)
          library.call("link_receive", this.handle, bytes, bytes.length);
      } catch (error) {
        console.error(error);
        await reader?.cancel();
      }
      await new Promise((resume) => setTimeout(resume, retryMilliseconds));
    }
  }
}
