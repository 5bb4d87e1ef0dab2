// What every engine must show of the same games.

import assert from "node:assert/strict";
import { dabble } from "../browser/support.js";

/** The samples whose screenshots are compared: tiles, legs and text; refraction; added light. */
export const shownSamples = ["marsh", "pond", "effects"];

/** How far the spider's centre is above its ground: its legs' height, and its hips below the centre. */
export const spiderHeight = (0.6875 + 0.125) * 16;

export function expectScreenshot(project, { difference, hash }) {
  assert.equal(difference, 0);
  assert.equal(hash, JSON.parse(dabble("simulate", project, "--ticks", "90").trim().split("\n").at(-1)).hash);
}

/** Of Pond in a starter project, 90 ticks after a click on the pixel 80, 22 of its 128 by 72. */
export function expectClick({ duckling: [x, y] }) {
  assert.ok(Math.hypot(x - (80 - 64) / 16, y - (36 - 22) / 16) < 0.3, `${x}, ${y}`);
}

/** Of `luaGame` in a starter project, after a drag from the pixel 176 to 224, and with `text` set to the card. */
export function expectDrag({ values: [x, text] }) {
  assert.ok(Math.abs(x - (224 - 176) / 16) < 0.05, `${x}`);
  assert.deepEqual(text, { entity: "card" });
}

/** Of `litPool`, drawn as two views, and of a white sprite under its light. */
export function expectViews({ split, far, near, uploaded }) {
  assert.ok(split <= 1, `${split}`); // The GPU rounds its blending differently.
  assert.deepEqual(far, [0x40, 0x60, 0x80, 255]);
  assert.ok(near[0] > 200, `${near}`);
  assert.equal(uploaded, 0); // Nothing behind the water has changed.
}

/** Of the sample game, after its player has walked into the pond and let go. */
export function expectSample({ splashes, player, spider, depth, tags, restored }) {
  const [surface, ground] = [139 - 21, 112];
  assert.equal(splashes, 1);
  // It is 16 high, and floats with 0.3 of that above the surface.
  assert.ok(Math.abs(player - (surface + 16 * (0.5 - 0.3))) < 0.5, `${player}`);
  assert.ok(Math.abs(spider - (ground - spiderHeight)) < 1.5, `${spider}`);
  assert.ok(Math.abs(depth - (150 - surface)) < 1e-3, `${depth}`);
  assert.deepEqual(tags, { names: ['say "hi"\n'] });
  assert.ok(restored);
}
