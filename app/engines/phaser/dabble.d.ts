// Dabble for Phaser 3. Places are in the scene's pixels, angles are clockwise radians, and times are
// milliseconds. Only properties, which `get` and `set` take by path, are in Dabble's own units.
// A call with a wrong name, a wrong value or a removed entity throws.

import * as Phaser from "phaser";

export interface Point {
  x: number;
  y: number;
}

/** A Dabble project. Worlds that share a bundle follow its changes together. */
export class Bundle {
  private constructor();
  /**
   * By default it loads the files beside this module. With `live`, it follows the edits that are
   * made in Dabble, but only on a page that is served from this machine, and never in what
   * `vite build` makes.
   */
  static load(options?: { url?: string | URL; wasmUrl?: string | URL; live?: boolean }): Promise<Bundle>;
  /** "effects" are all that `World.start` can start. */
  getNames(kind: "levels" | "prefabs" | "effects" | "sprites" | "palettes" | "sounds" | "songs"): string[];
  /** A property of an asset, such as "colors.3" of "palettes/night". "project" has the settings. */
  get(asset: string, path: string): any;
  set(asset: string, path: string, value: unknown): void;
  /** Its worlds play on. */
  destroy(): void;
}

export interface Swim {
  velocity: Point;
  rotation: number;
  atSurface: boolean;
  flipX: boolean;
}

/** An instance, a body or a solid. */
export class Entity {
  private constructor();
  readonly x: number;
  readonly y: number;
  readonly velocity: Point;
  readonly rotation: number;
  readonly flipX: boolean;
  readonly isInLiquid: boolean;
  readonly isRemoved: boolean;
  readonly particleCount: number;
  /** Moves its centre, and takes it over: a creature then goes only where you move it. */
  setPosition(x: number, y: number): this;
  /** Moves it to `target`, such as a sprite, in every frame. */
  follow(target: Point | null): this;
  /** Like `setPosition`, this takes it over. */
  setRotation(radians: number): this;
  /** Puts it somewhere with no splash and no trail, and does not take it over. */
  teleport(x: number, y: number): this;
  /** Leaves it to Dabble, with this velocity in pixels a second. */
  launch(vx?: number, vy?: number): this;
  setFlipX(flipped: boolean): this;
  setTint(color?: number, alpha?: number): this;
  /** Has each emitter give `count` particles, or else its own burst. */
  burst(count?: number): this;
  /** Stops its emitters, and starts them again. */
  stop(): this;
  start(): this;
  /** Its particles live out their time. */
  destroy(): void;
  getPart(name: string): Entity;
  /** A property such as "emitters.0.spawn_rate". */
  get(path: string): any;
  set(path: string, value: unknown): this;
  /**
   * How the tuned liquid and agility move a body that has this velocity, or null if it is not
   * swimming. Call it in every frame. A direction of 0, 0 floats.
   */
  swim(velocity: Point, direction: Point, delta: number, boost?: boolean): Swim | null;
}

/** A z within a layer. With no layer, it is that of the instances that have none. */
export interface Depth {
  layer?: string;
  z?: number;
}

export interface ViewOptions {
  /** Leaves out what is behind this. */
  back?: Depth;
  /** Leaves out what is at or in front of this. */
  front?: Depth;
  /** "phaser" covers what the camera sees. "game" is the game's own picture, which you place. */
  camera?: "phaser" | "game";
  /** False keeps water from bending what Phaser has drawn behind the view. */
  refracts?: boolean;
  /** Shows only this entity, in a picture of this size. The other views then leave it out. */
  entity?: Entity;
  width?: number;
  height?: number;
}

/** Shows a world. It sorts and scrolls like any other image, and needs WebGL. */
export class View extends Phaser.GameObjects.Image {
  private constructor();
  /** How many bytes of its picture have gone to the GPU so far. */
  readonly uploadedBytes: number;
  /** The place in the world that it last showed at a point of the scene. They differ under the game's own camera. */
  toWorld(x: number, y: number): Point;
  /** Puts the game's pointer at a point of the scene. Going down is a click. It is away once a finger is lifted. */
  point(x: number, y: number, button: "up" | "down" | "away"): this;
  /** Has Dabble's light shine on your own sprites and images. */
  light(...sprites: (Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Pipeline)[]): this;
}

/**
 * What a world emits as "trigger", "splash", "sound", "variable", "touched", "hurt", "died",
 * "removed", "level", "won" or "lost".
 */
export interface WorldEvent extends Point {
  name: string;
  /** A splash's speed is in pixels a second. */
  value: number;
  id: string;
  entity: Entity | null;
}

export interface State {
  readonly handle: number;
}

/** A running world, which steps with its scene and ends with it. */
export class World extends Phaser.Events.EventEmitter {
  /**
   * With `game` it plays `level` and all that follows. Otherwise it is empty, but has the gravity
   * and the light of `level`. With no `level`, that is the start level.
   */
  constructor(scene: Phaser.Scene, bundle: Bundle, options?: { game?: boolean; level?: string; sound?: boolean });
  /** While it is false, time passes only by `step`. */
  running: boolean;
  /** The size of the game's own picture. */
  readonly width: number;
  readonly height: number;
  readonly pixelsPerUnit: number;

  /** Takes one tick. A silent one starts no sound, for ticks that a rollback plays again. */
  step(silent?: boolean): void;
  /** Adds a view to the scene. */
  addView(options?: ViewOptions): View;
  /** Starts a prefab, or an entity of one of the project's levels, with its centre at a place. */
  start(name: string, x: number, y: number, options?: { layer?: string; lifetime?: number }): Entity;
  /** An entity of the level, by its id. */
  find(id: string): Entity;
  /** One of your own bodies, which follows `target`. `like` names a prefab whose tuning it has. */
  addBody(target: Point, width: number, height: number,
          options?: { like?: string; player?: boolean; pushes?: boolean }): Entity;
  /** A solid rectangle from its top left, such as a static body or `getBounds()`. */
  addRectangle(box: Point & { width: number; height: number }, options?: { oneWay?: boolean; round?: boolean }): Entity;
  /** A solid polygon. Its position is its first corner. */
  addPolygon(points: Point[], options?: { oneWay?: boolean }): Entity;
  /** Makes the tiles that collide solid. Call it again after they change. */
  addTilemapLayer(layer: Phaser.Tilemaps.TilemapLayer): void;
  removeTilemapLayer(layer: Phaser.Tilemaps.TilemapLayer): void;
  /** `surface` is the y of its top. */
  getLiquidAt(x: number, y: number): { depth: number; surface: number; flow: Point; entity: Entity } | null;

  /** Holds or lets go of one of the game's actions, such as "left" or "jump". */
  setAction(action: string, held: boolean): void;
  /** Each action, with the keys and buttons that the project binds to it. */
  getBindings(): { name: string; keys: string[]; buttons: string[] }[];
  /** Says what the player's keyboard has where a US keyboard has `key`, for the game to show. */
  labelKey(key: string, label: string): void;
  /** Passes on a key that has gone down, by a project's name for it, for a menu that rebinds keys. */
  pressKey(key: string): void;
  /** Says what the player has last played with, so that prompts name its keys or buttons. */
  useDevice(device: "keyboard" | "gamepad" | "touch"): void;
  /** Text to store between sessions: the saved variables, the volumes, the keys and the saved game. */
  getProgress(): string;
  setProgress(progress: string): void;
  click(x: number, y: number): void;
  getVariable(name: string): number;
  setVariable(name: string, value: number): void;
  /** A variable of any kind. */
  getValue(name: string): number | boolean | string | { entity: string };
  setValue(name: string, value: number | boolean | string | { entity: string }): void;
  /** Fires the rules that wait for a timeline's trigger of this name. */
  trigger(name: string): void;
  /** A property of the level, such as "gravity", or of its entities, such as "crate.mass.kg". */
  get(path: string): any;
  set(path: string, value: unknown): void;

  /** Give each state to `destroyState` in the end. */
  saveState(): State;
  restoreState(state: State): void;
  destroyState(state: State): void;
  /** Two peers are in step while their hashes are equal. */
  getHash(): string;
  destroy(): void;
}
