// The whole game, as the player's page needs it.

import { Library } from "../library.js";

/**
 * @typedef {object} Binding
 * @property {string} name
 * @property {number} action
 * @property {string[]} keys
 * @property {string[]} buttons
 * @property {boolean} useful Whether it would do something now.
 * @property {string} lane Its colour if it is a rhythm's lane, or else empty.
 *
 * @typedef {{timed: boolean, actions: string[], bindings: Binding[]}} Controls In a timed level,
 *   presses are judged.
 * @typedef {{held: Set<number>, presses: {action: number, at: number}[]}} Input
 * @typedef {[string, number][]} Variables
 */

export class Engine {
  /** @type {Set<number>} */
  held = new Set();

  /**
   * Throws if the bundle cannot be played.
   * @param {import("../library.js").Runtime} runtime
   * @param {Uint8Array} bundle
   * @param {Variables} progress
   */
  constructor(runtime, bundle, progress) {
    const library = (this.library = new Library(runtime));
    try {
      this.bundle = library.handle("bundle_load", bundle, bundle.length);
    } catch (cause) {
      throw new Error(`game.js: ${String(cause).replace(/.*?dabble_bundle_load: /, "")}`, { cause });
    }
    const title = library.json("bundle_get", this.bundle, "project", "title_level");
    this.world = library.handle("world_create_game", this.bundle, title);
    this.view = library.handle("view_create", this.world);
    library.call("sound_set_slack", this.world, 2);
    this.restore(progress);
    const { width, height, controlsVersion } = library.info(this.world);
    this.width = width;
    this.height = height;
    this.image = new ImageData(width, height);
    this.controlsVersion = controlsVersion;
    this.actions = this.controls().actions;
  }

  /** @param {Variables} progress Saved variables, which the game takes over. */
  restore(progress) {
    this.library.call("world_set_progress", this.world, JSON.stringify(progress));
  }

  /**
   * Returns whether the controls may have changed.
   * @param {Input} input
   */
  step({ held, presses }) {
    const { library, world, actions } = this;
    const before = this.held;
    this.held = new Set(held);
    for (const action of new Set([...before, ...held]))
      library.call("world_hold", world, actions[action], this.held.has(action));
    for (const { action, at } of presses) library.call("world_press", world, actions[action], at);
    library.call("world_step", world, false);
    const known = this.controlsVersion;
    this.controlsVersion = library.info(world).controlsVersion;
    return known !== this.controlsVersion;
  }

  /**
   * At a pixel of the picture.
   * @param {number} x
   * @param {number} y
   */
  click(x, y) {
    const { left, top } = this.picture();
    const { pixelsPerUnit } = this.library.info(this.world);
    this.library.call("world_click", this.world, (left + x) / pixelsPerUnit, -(top + y) / pixelsPerUnit);
  }

  /** @private */
  picture() {
    return this.library.picture("view_draw", this.world, this.view, null, null);
  }

  /** The picture over black. */
  draw() {
    const { pixels } = this.picture();
    const from = new Uint32Array(pixels.buffer, pixels.byteOffset, this.width * this.height);
    const to = new Uint32Array(this.image.data.buffer);
    for (let i = 0; i < to.length; i++) to[i] = from[i] | 0xff000000;
    return this.image;
  }

  /**
   * The next frames of stereo, left first. They last until the next call of any method.
   * @param {number} frames
   * @param {number} rate
   */
  mix(frames, rate) {
    return this.library.mix(this.world, frames, rate);
  }

  dropSound() {
    this.library.call("sound_drop", this.world);
  }

  /** By how many seconds the music's next frame is ahead of the game. NaN without music. */
  musicLead() {
    return this.library.number("sound_lead", this.world);
  }

  /** @returns {Controls} */
  controls() {
    return this.library.json("world_controls", this.world);
  }

  /** The saved `Variables`, as JSON. */
  progress() {
    return this.library.text("world_get_progress", this.world);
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

  /** @returns {{tick: number, level: string, variables: Record<string, number>, players: number[][]}} */
  state() {
    const { tick, level, variables, players } = this.library.json("world_describe", this.world);
    return { tick, level, variables: Object.fromEntries(variables), players };
  }
}
