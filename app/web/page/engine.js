// The game, as `web_main.cpp` offers it.

/**
 * @typedef {object} Binding
 * @property {string} name
 * @property {number} action
 * @property {string[]} keys
 * @property {string[]} buttons
 * @property {boolean} useful Whether it would do something now.
 * @property {string} lane Its colour if it is a rhythm's lane, or else empty.
 *
 * @typedef {{timed: boolean, bindings: Binding[]}} Controls In a timed level, presses are judged.
 * @typedef {{held: Set<number>, presses: {action: number, at: number}[]}} Input
 * @typedef {[string, number][]} Variables
 *
 * @typedef {object} Runtime What Emscripten makes of it.
 * @property {Uint8Array<ArrayBuffer>} HEAPU8
 * @property {(name: string, result: string | null, types?: string[], values?: unknown[]) => any} ccall
 */

export class Engine {
  /**
   * Throws if the bundle cannot be played.
   * @param {Runtime} runtime
   * @param {import("./archive.js").Entry[]} files
   * @param {Variables} progress
   */
  constructor(runtime, files, progress) {
    this.runtime = runtime;
    for (const { name, bytes, checksum } of files) {
      const room = runtime.ccall("addFile", "number", ["string"], [name, bytes.length, checksum]);
      runtime.HEAPU8.set(bytes, room);
    }
    this.restore(progress);
    const problem = this.text("startGame");
    if (problem) throw new Error(problem);
    this.width = this.call("pictureWidth");
    this.height = this.call("pictureHeight");
  }

  /**
   * @private
   * @param {string} name
   * @param {...number} values
   * @returns {number}
   */
  call(name, ...values) {
    return this.runtime.ccall(name, "number", [], values);
  }

  /**
   * @private
   * @param {string} name
   * @returns {string}
   */
  text(name) {
    return this.runtime.ccall(name, "string");
  }

  /** @param {Variables} progress Saved variables, which the game takes over. */
  restore(progress) {
    for (const variable of progress) this.runtime.ccall("restoreVariable", null, ["string"], variable);
  }

  /**
   * Returns whether the controls may have changed.
   * @param {Input} input
   */
  step({ held, presses }) {
    for (const action of held) this.call("holdAction", action);
    for (const { action, at } of presses) this.call("pressAction", action, at);
    return this.call("stepGame") !== 0;
  }

  /**
   * At a pixel of the picture.
   * @param {number} x
   * @param {number} y
   */
  click(x, y) {
    this.call("clickAt", x, y);
  }

  /** The picture lasts until the next call of any method, since memory may then move. */
  draw() {
    const start = this.call("drawGame");
    const size = 4 * this.width * this.height;
    return new ImageData(new Uint8ClampedArray(this.runtime.HEAPU8.buffer, start, size), this.width);
  }

  /**
   * The next frames of stereo, left first. They last as long as a picture.
   * @param {number} frames
   * @param {number} rate
   */
  mix(frames, rate) {
    const start = this.call("mixSound", frames, rate);
    return new Float32Array(this.runtime.HEAPU8.buffer, start, 2 * frames);
  }

  dropSound() {
    this.call("dropSound");
  }

  /** By how many seconds the music's next frame is ahead of the game. NaN without music. */
  musicLead() {
    return this.call("musicLead");
  }

  /** @returns {Controls} */
  controls() {
    return JSON.parse(this.text("describeControls"));
  }

  /** The saved `Variables`, as JSON. */
  progress() {
    return this.text("describeProgress");
  }

  /**
   * The hash of the state after a replay's first ticks, as `dabble simulate` prints it.
   * @param {string} replay The text of its file.
   * @param {number} ticks
   * @returns {string}
   */
  hashOfReplay(replay, ticks) {
    return this.runtime.ccall("hashOfReplay", "string", ["string"], [replay, ticks]);
  }

  /** @returns {{tick: number, level: string, variables: Record<string, number>, players: number[][]}} */
  state() {
    const state = JSON.parse(this.text("describeState"));
    return { ...state, variables: Object.fromEntries(state.variables) };
  }
}
