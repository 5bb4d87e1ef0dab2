// Plays the whole of a Dabble game, with the project's own keys. Run `npm install` and `npm start`.

import * as Phaser from "phaser";
import { Bundle, World } from "./dabble/dabble.js";

// Only a page that is served from this machine follows the editor.
const bundle = await Bundle.load({ live: true });
const [width, height] = bundle.get("project", "canvas");
document.title = bundle.get("project", "name");

/** @type {Record<string, string>} The keys that Phaser has other names for. */
const keyNames = { RETURN: "ENTER", ESCAPE: "ESC", CONTROL: "CTRL" };

class Play extends Phaser.Scene {
  create() {
    const world = new World(this, bundle, { game: true });
    world.addView();
    const { keyboard } = this.input;
    const holdActions = () => {
      for (const { name, keys } of world.getBindings())
        world.setAction(name, keys.some((key) => keyOf(key)?.isDown));
    };
    const keyOf = (/** @type {string} */ key) => keyboard?.addKey(keyNames[key.toUpperCase()] ?? key.toUpperCase());
    for (const { keys } of world.getBindings()) keys.forEach(keyOf);
    keyboard?.on("keydown", holdActions).on("keyup", holdActions);
  }
}

export const game = new Phaser.Game({
  type: Phaser.WEBGL,
  width,
  height,
  pixelArt: true,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Play,
});
