import * as Phaser from "phaser";
import { Entity } from "./entity.js";
import { Speaker } from "./speaker.js";
import { View } from "./view.js";

const eventNames = ["", "trigger", "splash", "sound", "variable", "touched", "hurt", "died", "removed",
                    "level", "won", "lost"];

/** A running world, which steps with its scene. Places are in the scene's pixels. */
export class World extends Phaser.Events.EventEmitter {
  running = true;
  /** @type {Map<number, Entity>} */
  entities = new Map();
  /** @type {Map<Entity, {x: number, y: number}>} */
  followed = new Map();
  /** @type {Set<View>} */
  views = new Set();
  /** @type {Map<Phaser.Tilemaps.TilemapLayer, number>} */
  grids = new Map();

  /**
   * @param {Phaser.Scene} scene
   * @param {import("./bundle.js").Bundle} bundle
   * @param {{game?: boolean, level?: string, sound?: boolean}} [options]
   */
  constructor(scene, bundle, { game = false, level, sound = true } = {}) {
    super();
    this.scene = scene;
    this.bundle = bundle;
    this.library = bundle.library;
    this.isGame = game;
    this.handle = this.library.handle(game ? "world_create_game" : "world_create_empty", bundle.handle, level ?? null);
    this.info = this.library.info(this.handle);
    this.speaker = sound && scene.sound instanceof Phaser.Sound.WebAudioSoundManager ? new Speaker(scene.sound) : null;
    // After Arcade Physics has moved its game objects.
    scene.events.on(Phaser.Scenes.Events.POST_UPDATE, this.onFrame, this);
    scene.events.once(Phaser.Scenes.Events.SHUTDOWN, this.destroy, this);
  }

  get width() { return this.info.width; }
  get height() { return this.info.height; }
  get pixelsPerUnit() { return this.info.pixelsPerUnit; }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {[number, number]}
   */
  toUnits(x, y) {
    return [x / this.pixelsPerUnit, -y / this.pixelsPerUnit];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  toPixels(x, y) {
    return { x: x * this.pixelsPerUnit, y: 0 - y * this.pixelsPerUnit };
  }

  /**
   * The one object that stands for a handle.
   * @param {number} handle
   */
  wrap(handle) {
    const entity = this.entities.get(handle) ?? new Entity(this, handle);
    this.entities.set(handle, entity);
    return entity;
  }

  /**
   * Calls a function that gives an entity.
   * @param {string} name
   * @param {...import("../../../web/library.js").Argument} values
   */
  entityFrom(name, ...values) {
    return this.wrap(this.library.handle(name, this.handle, ...values));
  }

  /**
   * Notes that a handle's entity has gone.
   * @param {number} handle
   */
  forget(handle) {
    this.wrap(handle).follow(null).isRemoved = true;
    this.entities.delete(handle);
  }

  /**
   * @private
   * @param {number} _time
   * @param {number} delta
   */
  onFrame(_time, delta) {
    if (!this.running) return;
    this.speaker?.feed(this.library, this.handle);
    this.advance("world_update", delta / 1000);
  }

  step(silent = false) {
    this.advance("world_step", silent);
  }

  /**
   * @private
   * @param {string} name
   * @param {number | boolean} value
   */
  advance(name, value) {
    const { library } = this;
    for (const [entity, { x, y }] of this.followed) entity.setPosition(x, y);
    library.call(name, this.handle, value);
    this.info = library.info(this.handle);
    while (this.handle !== 0) {
      const [x, y, amount, kind, handle, id, text] = library.fields(3, 4, "world_poll", this.handle);
      if (kind === 0) return;
      const event = {
        ...this.toPixels(x, y), value: amount * (eventNames[kind] === "splash" ? this.pixelsPerUnit : 1),
        id: library.runtime.UTF8ToString(id), name: library.runtime.UTF8ToString(text),
        entity: handle === 0 ? null : this.wrap(handle) };
      if (eventNames[kind] === "removed") this.forget(handle);
      this.emit(eventNames[kind], event);
    }
  }

  /** @param {import("./view.js").ViewOptions} [options] */
  addView(options = {}) {
    return this.scene.add.existing(new View(this, { camera: this.isGame ? "game" : "phaser", ...options }));
  }

  /**
   * @param {string} name
   * @param {number} x
   * @param {number} y
   * @param {{layer?: string, lifetime?: number}} [options]
   */
  start(name, x, y, { layer, lifetime = 0 } = {}) {
    return this.entityFrom("entity_start", name, layer ?? null, ...this.toUnits(x, y), lifetime / 1000);
  }

  /** @param {string} id */
  find(id) {
    return this.entityFrom("entity_find", 0, id);
  }

  /**
   * @param {{x: number, y: number}} target
   * @param {number} width
   * @param {number} height
   * @param {{like?: string, player?: boolean, pushes?: boolean}} [options]
   */
  addBody(target, width, height, { like, player = false, pushes = false } = {}) {
    return this.entityFrom("body_add", like ?? null, ...this.toUnits(target.x, target.y),
                           ...this.toUnits(width, -height), Number(player) + 2 * Number(pushes)).follow(target);
  }

  /**
   * @param {{x: number, y: number, width: number, height: number}} box
   * @param {{oneWay?: boolean, round?: boolean}} [options]
   */
  addRectangle({ x, y, width, height }, { oneWay = false, round = false } = {}) {
    return this.entityFrom("solid_add_box", ...this.toUnits(x + width / 2, y + height / 2),
                           ...this.toUnits(width, -height), Number(round) + 2 * Number(oneWay));
  }

  /**
   * @param {{x: number, y: number}[]} points
   * @param {{oneWay?: boolean}} [options]
   */
  addPolygon(points, { oneWay = false } = {}) {
    const [first] = points;
    const corners = new Float64Array(points.flatMap(({ x, y }) => this.toUnits(x - first.x, y - first.y)));
    return this.entityFrom("solid_add_polygon", ...this.toUnits(first.x, first.y), corners, points.length,
                           2 * Number(oneWay));
  }

  /** @param {Phaser.Tilemaps.TilemapLayer} layer */
  addTilemapLayer(layer) {
    const { library } = this;
    const { data, width, height, baseTileWidth, baseTileHeight } = layer.layer;
    this.removeTilemapLayer(layer);
    const tiles = library.handle("tiles_create", this.handle, ...this.toUnits(layer.x, layer.y),
                                 ...this.toUnits(baseTileWidth * layer.scaleX, -baseTileHeight * layer.scaleY));
    this.grids.set(layer, tiles);
    const shapes = Uint8Array.from(data.flat(), (tile) => !tile?.collides ? 0 : tile.collideDown ? 1 : 2);
    library.call("tiles_set", this.handle, tiles, 0, 0, width, height, shapes);
  }

  /** @param {Phaser.Tilemaps.TilemapLayer} layer */
  removeTilemapLayer(layer) {
    const tiles = this.grids.get(layer);
    if (tiles) this.library.call("tiles_destroy", this.handle, tiles);
    this.grids.delete(layer);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  getLiquidAt(x, y) {
    const [depth, surface, flowX, flowY, handle] = this.library.fields(4, 1, "liquid_at", this.handle, ...this.toUnits(x, y));
    return handle === 0 ? null : { depth: depth * this.pixelsPerUnit, surface: this.toPixels(0, surface).y,
                                   flow: this.toPixels(flowX, flowY), entity: this.wrap(handle) };
  }

  /**
   * @param {string} action
   * @param {boolean} held
   */
  setAction(action, held) {
    this.library.call("world_hold", this.handle, action, held);
  }

  /** @returns {{name: string, keys: string[], buttons: string[]}[]} */
  getBindings() {
    return this.library.json("world_controls", this.handle).bindings;
  }

  /**
   * Says what the player's keyboard has where a US keyboard has `key`, for the game to show.
   * @param {string} key
   * @param {string} label
   */
  labelKey(key, label) {
    this.library.call("world_label_key", this.handle, key, label);
  }

  /** @param {string} key */
  pressKey(key) {
    this.library.call("world_press_key", this.handle, key);
  }

  /** @param {"keyboard" | "gamepad" | "touch"} device */
  useDevice(device) {
    this.library.call("world_use_device", this.handle, ["keyboard", "gamepad", "touch"].indexOf(device));
  }

  getProgress() {
    return JSON.stringify(this.library.json("world_get_progress", this.handle));
  }

  /** @param {string} progress */
  setProgress(progress) {
    this.library.call("world_set_progress", this.handle, progress);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  click(x, y) {
    this.library.call("world_click", this.handle, ...this.toUnits(x, y));
  }

  /** @param {string} name */
  getVariable(name) {
    return this.library.number("world_get_variable", this.handle, name);
  }

  /**
   * @param {string} name
   * @param {number} value
   */
  setVariable(name, value) {
    this.library.call("world_set_variable", this.handle, name, value);
  }

  /** @param {string} name */
  getValue(name) {
    return this.library.json("world_get_value", this.handle, name);
  }

  /**
   * @param {string} name
   * @param {number | boolean | string | {entity: string}} value
   */
  setValue(name, value) {
    this.library.call("world_set_value", this.handle, name, JSON.stringify(value));
  }

  /** @param {string} name */
  trigger(name) {
    this.library.call("world_trigger", this.handle, name);
  }

  /** @param {string} path */
  get(path) {
    return this.library.json("get", this.handle, 0, path);
  }

  /**
   * @param {string} path
   * @param {unknown} value
   */
  set(path, value) {
    this.library.call("set", this.handle, 0, path, JSON.stringify(value));
  }

  saveState() {
    return { handle: this.library.handle("state_save", this.handle), entities: new Map(this.entities),
             followed: new Map(this.followed), grids: new Map(this.grids) };
  }

  /** @param {ReturnType<World["saveState"]>} state */
  restoreState(state) {
    this.library.call("state_restore", this.handle, state.handle);
    for (const entity of this.entities.values()) entity.isRemoved = true;
    this.entities = new Map(state.entities);
    this.followed = new Map(state.followed);
    this.grids = new Map(state.grids);
    for (const entity of this.entities.values()) entity.isRemoved = false;
  }

  /** @param {ReturnType<World["saveState"]>} state */
  destroyState(state) {
    this.library.call("state_destroy", this.handle, state.handle);
  }

  /** @returns {string} */
  getHash() {
    return this.library.json("world_describe", this.handle).hash;
  }

  destroy() {
    if (this.handle === 0) return;
    this.scene.events.off(Phaser.Scenes.Events.POST_UPDATE, this.onFrame, this);
    for (const view of this.views) view.destroy();
    for (const entity of this.entities.values()) entity.isRemoved = true;
    this.library.call("world_destroy", this.handle);
    this.handle = 0;
    super.destroy();
  }
}
