// The C interface in WebAssembly, which the web player and the Phaser adapter both call.
// `core/api/dabble.h` describes its functions.

/**
 * @typedef {{HEAPU8: Uint8Array<ArrayBuffer>, UTF8ToString(at: number): string}
 *           & Record<`_${string}`, (...values: number[]) => number>} Runtime What Emscripten makes.
 * @typedef {number | boolean | string | ArrayBufferView | null} Argument
 *
 * @typedef {object} Picture Its pixels last until the library is next called.
 * @property {number} width
 * @property {number} height
 * @property {number} left
 * @property {number} top
 * @property {boolean} isBlank
 * @property {Uint8Array<ArrayBuffer>} pixels
 * @property {{y: number, height: number}[]} changes
 */

/** Room for the largest struct that a function writes. */
const resultBytes = 128;

/** Each method takes a function's name without `dabble_`, and throws if the call fails. */
export class Library {
  /** @param {Runtime} runtime */
  constructor(runtime) {
    this.runtime = runtime;
    this.result = runtime._malloc(resultBytes);
    this.samples = { at: 0, bytes: 0 };
  }

  /**
   * @param {string} name
   * @param {...Argument} values
   */
  call(name, ...values) {
    const { runtime } = this;
    /** @type {number[]} */
    const copies = [];
    /** @param {Uint8Array} bytes */
    const copy = (bytes) => {
      const at = runtime._malloc(bytes.length + 1);
      if (at === 0) throw new Error("There is not enough memory.");
      copies.push(at);
      runtime.HEAPU8.set(bytes, at);
      runtime.HEAPU8[at + bytes.length] = 0;
      return at;
    };
    try {
      const numbers = values.map((value) =>
        typeof value === "string" ? copy(new TextEncoder().encode(value))
        : ArrayBuffer.isView(value) ? copy(new Uint8Array(value.buffer, value.byteOffset, value.byteLength))
        : Number(value));
      if (runtime[`_dabble_${name}`](...numbers) !== 0)
        throw new Error(runtime.UTF8ToString(runtime._dabble_error()));
    } finally {
      for (const at of copies) runtime._free(at);
    }
  }

  /**
   * Calls a function that writes a struct of doubles and then 32-bit fields, and returns them all.
   * @param {number} doubles
   * @param {number} words
   * @param {string} name
   * @param {...Argument} values
   */
  fields(doubles, words, name, ...values) {
    this.call(name, ...values, this.result);
    const memory = this.runtime.HEAPU8.buffer;
    return [...new Float64Array(memory, this.result, doubles),
            ...new Int32Array(memory, this.result + 8 * doubles, words)];
  }

  /**
   * @param {string} name
   * @param {...Argument} values
   */
  handle(name, ...values) {
    return this.fields(0, 1, name, ...values)[0];
  }

  /**
   * @param {string} name
   * @param {...Argument} values
   */
  number(name, ...values) {
    return this.fields(1, 0, name, ...values)[0];
  }

  /**
   * @param {string} name
   * @param {...Argument} values
   */
  text(name, ...values) {
    return this.runtime.UTF8ToString(this.handle(name, ...values));
  }

  /**
   * @param {string} name
   * @param {...Argument} values
   * @returns {any}
   */
  json(name, ...values) {
    return JSON.parse(this.text(name, ...values));
  }

  /**
   * @param {string} name
   * @param {...Argument} values
   * @returns {Picture}
   */
  picture(name, ...values) {
    const [width, height, left, top, count, blank, pixels, rectangles] = this.fields(0, 8, name, ...values);
    const memory = this.runtime.HEAPU8.buffer;
    const sides = new Int32Array(memory, rectangles, 4 * count);
    const changes = Array.from({ length: count }, (_, i) => ({ y: sides[4 * i + 1], height: sides[4 * i + 3] }));
    return { width, height, left, top, isBlank: blank !== 0, changes,
             pixels: new Uint8Array(memory, pixels, 4 * width * height) };
  }

  /** @param {number} world */
  info(world) {
    const [tick, cameraX, cameraY, pixelsPerUnit, width, height, controlsVersion, particles] =
      this.fields(4, 4, "world_info", world);
    return { tick, cameraX, cameraY, pixelsPerUnit, width, height, controlsVersion, particles };
  }

  /**
   * The next frames of stereo, left first. They last until the library is next called.
   * @param {number} world
   * @param {number} frames
   * @param {number} rate
   */
  mix(world, frames, rate) {
    const at = this.roomForSamples(frames);
    this.call("sound_mix", world, at, frames, rate);
    return new Float32Array(this.runtime.HEAPU8.buffer, at, 2 * frames);
  }

  /**
   * The address of memory for that many frames of stereo, which lasts until the next call.
   * @param {number} frames
   */
  roomForSamples(frames) {
    if (8 * frames > this.samples.bytes) {
      this.runtime._free(this.samples.at);
      this.samples = { at: this.runtime._malloc(8 * frames), bytes: 8 * frames };
    }
    return this.samples.at;
  }
}
