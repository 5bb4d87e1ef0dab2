// Plays the whole of a Dabble game, with the project's own keys and buttons. Run `npm install` and `npm start`.

import * as Phaser from "phaser";
import { Bundle, World } from "./dabble/dabble.js";

// Only a page that is served from this machine follows the editor.
const bundle = await Bundle.load({ live: true });
const [width, height] = bundle.get("project", "canvas");
document.title = bundle.get("project", "name");

/** @type {Record<string, string>} The keys that projects have other names for, by their codes. */
const keyNames = { Enter: "Return", Escape: "Esc", Control: "Ctrl", Delete: "Del", Minus: "-", Equal: "=",
  BracketLeft: "[", BracketRight: "]", Backslash: "\\", Semicolon: ";", Quote: "'", Backquote: "`", Comma: ",",
  Period: ".", Slash: "/" };
/** In the order of the standard gamepad's buttons. */
const buttonNames = ["south", "east", "west", "north", "left_shoulder", "right_shoulder", "left_trigger",
  "right_trigger", "back", "start", "", "", "up", "down", "left", "right"];

/**
 * @param {Phaser.Input.Gamepad.Gamepad} pad
 * @param {string} button
 */
function isButtonDown(pad, button) {
  const { x, y } = pad.leftStick;
  const tilt = { left: -x, right: x, up: -y, down: y }[button] ?? 0;
  return tilt > 0.4 || pad.buttons[buttonNames.indexOf(button)]?.pressed;
}

/**
 * What a project calls a key. Those that type a character go by place, as a key's code does.
 * @param {KeyboardEvent} event
 */
function nameOf({ code }) {
  const bare = code.replace(/^(Key|Digit|Numpad|Arrow)|(?<=Shift|Control|Alt|Meta)(Left|Right)$/, "");
  return (keyNames[bare] ?? bare).toUpperCase();
}

/**
 * Keeps the player's progress in the browser.
 * @param {Phaser.Scene} scene
 * @param {World} world
 */
function keepProgress(scene, world) {
  const key = `dabble/${bundle.get("project", "id")}`;
  world.setProgress(localStorage.getItem(key) ?? "[]");
  let stored = world.getProgress();
  scene.events.on("postupdate", () => {
    if (stored !== world.getProgress()) localStorage.setItem(key, (stored = world.getProgress()));
  });
}

class Play extends Phaser.Scene {
  create() {
    const world = new World(this, bundle, { game: true });
    const view = world.addView();
    keepProgress(this, world);
    const { keyboard, gamepad } = this.input;
    /** @type {Set<string>} */
    const down = new Set();
    const holdActions = () => {
      const pads = gamepad?.getAll() ?? [];
      for (const { name, keys, buttons } of world.getBindings())
        world.setAction(name, keys.some((key) => down.has(key.toUpperCase())) ||
                              buttons.some((button) => pads.some((pad) => isButtonDown(pad, button))));
    };
    keyboard?.addCapture("UP,DOWN,LEFT,RIGHT,SPACE");
    keyboard?.on("keydown", (/** @type {KeyboardEvent} */ event) => {
      if (event.repeat) return;
      world.useDevice("keyboard");
      world.pressKey(nameOf(event));
      if (nameOf(event).length === 1 && !event.shiftKey && !event.altKey) world.labelKey(nameOf(event), event.key);
      down.add(nameOf(event));
      holdActions();
    });
    keyboard?.on("keyup", (/** @type {KeyboardEvent} */ event) => {
      down.delete(nameOf(event));
      holdActions();
    });
    this.game.events.on("blur", () => {
      down.clear();
      holdActions();
    });
    gamepad?.on("down", () => world.useDevice("gamepad"));
    this.events.on("preupdate", () => gamepad?.total && holdActions());
    for (const event of ["pointerdown", "pointermove", "pointerup", "pointerupoutside"])
      this.input.on(event, (/** @type {Phaser.Input.Pointer} */ pointer) =>
        view.point(pointer.worldX, pointer.worldY, pointer.isDown ? "down" : pointer.wasTouch ? "away" : "up"));
  }
}

export const game = new Phaser.Game({
  type: Phaser.WEBGL,
  width,
  height,
  pixelArt: true,
  input: { gamepad: true },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Play,
});
