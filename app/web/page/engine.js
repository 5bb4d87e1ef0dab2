// The whole game, as the player's page needs it. `../player_calls.cpp` is the other side.
// Times are the page's, in milliseconds.

import { Library } from "../library.js";

/**
 * @typedef {object} Binding
 * @property {string} name
 * @property {number} action
 * @property {string[]} keys
 * @property {string} label What its touch button says, or empty.
 * @property {"when_used" | "always" | "never"} touch
 * @property {boolean} useful Whether it would do something now.
 * @property {string} lane Its colour if it is a rhythm's lane, or else empty.
 *
 * @typedef {object} Controls
 * @property {Binding[]} bindings
 * @property {import("./layout.js").Box[]} hud In the pixels of the picture.
 * @property {boolean} awaitsJump Whether the game is in a dialogue or at its end.
 * @property {boolean} handlesPause Whether it has a use for the pause action. If not, that pauses it.
 * @property {boolean} isPaused
 */

export class Engine {
  /**
   * Throws if the bundle cannot be played.
   * @param {import("../library.js").Runtime} runtime
   * @param {Uint8Array} bundle
   * @param {string} storedProgress
   */
  constructor(runtime, bundle, storedProgress) {
    const library = (this.library = new Library(runtime));
    try {
      this.bundle = library.handle("bundle_load", bundle, bundle.length);
    } catch (cause) {
      throw new Error(`game.js: ${String(cause).replace(/.*?dabble_bundle_load: /, "")}`, { cause });
    }
    library.call("player_start", this.bundle, storedProgress);
    /** @type {number[]} */
    const [width, height] = library.json("bundle_get", this.bundle, "project", "canvas");
    this.width = width;
    this.height = height;
  }

  /**
   * Returns whether the key is one of the game's.
   * @param {KeyboardEvent} event
   */
  pressKey({ code, key, ctrlKey, altKey, metaKey, repeat, timeStamp }) {
    const modifiers = Number(ctrlKey) + 2 * Number(altKey) + 4 * Number(metaKey);
    return this.library.handle("player_press_key", code, key, modifiers, repeat, timeStamp) !== 0;
  }

  /**
   * From `time` on, a finger or the key with that code holds the action, or none.
   * @param {string} source
   * @param {number | null} action
   * @param {number} time
   */
  hold(source, action, time) {
    this.library.call("player_hold", source, action ?? -1, time);
  }

  releaseAll() {
    this.library.call("player_release_all");
  }

  /**
   * Notes what a key types, and returns whether that is news.
   * @param {string} code
   * @param {string} label
   */
  labelKey(code, label) {
    return this.library.handle("player_label_key", code, label) !== 0;
  }

  /** @param {string} key As the project names it. */
  labelOf(key) {
    return this.library.text("player_label_of", key);
  }

  /**
   * At a pixel of the picture.
   * @param {number} x
   * @param {number} y
   */
  click(x, y) {
    this.library.call("player_click", x, y);
  }

  /**
   * The pointer is over a pixel of the picture from now on.
   * @param {number} x
   * @param {number} y
   * @param {boolean} isDown
   */
  point(x, y, isDown) {
    this.library.call("player_point", x, y, isDown);
  }

  losePointer() {
    this.library.call("player_lose_pointer");
  }

  /** @param {number} now */
  startClock(now) {
    this.library.call("player_start_clock", now);
  }

  /** @param {number} heardAt When the music of the last tick is heard. */
  followSound(heardAt) {
    this.library.call("player_follow_sound", heardAt, performance.now());
  }

  /**
   * Takes the ticks that are due.
   * @param {number} now
   * @param {number} buttons What `readGamepads` gives.
   */
  advance(now, buttons) {
    const [ticks, controlsVersion, isAhead] = this.library.fields(0, 3, "player_advance", now, buttons);
    return { ticks, controlsVersion, hasProgress: isAhead !== 0 };
  }

  /**
   * Gives the game what other tabs have stored, and has `store` keep what the game has changed.
   * @param {string} stored
   * @param {(text: string) => boolean} store Returns whether it could.
   */
  mergeProgress(stored, store) {
    const text = this.library.text("player_merge_progress", stored, false);
    if (text && store(text)) this.library.text("player_merge_progress", text, true);
  }

  /** The picture over black. It lasts until the next call of any method. */
  draw() {
    const at = this.library.handle("player_draw");
    const { buffer } = this.library.runtime.HEAPU8;
    return new ImageData(new Uint8ClampedArray(buffer, at, 4 * this.width * this.height), this.width);
  }

  /**
   * The next frames of stereo, left first, which last until the next call of any method. `lead` is
   * by how many seconds the music's next frame is then ahead of the game, or NaN without music.
   * @param {number} frames
   * @param {number} rate
   */
  mix(frames, rate) {
    const at = this.library.roomForSamples(frames);
    const lead = this.library.number("player_mix", at, frames, rate);
    return { stereo: new Float32Array(this.library.runtime.HEAPU8.buffer, at, 2 * frames), lead };
  }

  dropSound() {
    this.library.call("player_drop_sound");
  }

  /** @returns {Controls} */
  controls() {
    const { controls: { bindings }, ...rest } = this.library.json("player_controls");
    return { bindings, ...rest };
  }

  /**
   * The hash of the state after a replay's first ticks, as `dabble simulate` prints it.
   * @param {string} replay The text of its file.
   * @param {number} ticks
   * @returns {string}
   */
  hashOfReplay(replay, ticks) {
    const { library } = this;
    const world = library.handle("world_create_replay", this.bundle, replay);
    for (let tick = 0; tick < ticks; tick++) library.call("world_step", world, true);
    const { hash } = library.json("world_describe", world);
    library.call("world_destroy", world);
    return hash;
  }

  /** @returns {{tick: number, level: string, variables: Record<string, unknown>, players: number[][]}} */
  state() {
    const { tick, level, variables, players } = this.library.json("player_describe");
    return { tick, level, variables: Object.fromEntries(variables), players };
  }
}
