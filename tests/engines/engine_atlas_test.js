// Each engine colours an indexed atlas with the exported shader, and Godot loads its SpriteFrames.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { dabble, findProgram, launchBrowser, modules, newPage, serve, temporaryFolder } from "../browser/support.js";
import { commandFor, here, resultsOf } from "./support.js";

const indices = Array.from({ length: 256 }, (_, i) => i);
const hex = (bytes) => bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
/** Neighbouring indices have very different colours. Index 0 is clear, and every fifth is translucent. */
const paletteOf = (seed) => indices.map((i) =>
  [(i * 37 + seed) % 256, (i * 101 + seed) % 256, 255 - i, i === 0 ? 0 : i % 5 === 0 ? 128 : 255]);
const palettes = [paletteOf(0), paletteOf(90)];
const oddName = 'a "b"\\\n[c] é';
const steps = [0.1, 0.2, 0.3].map((duration, frame) => ({ frame, duration }));

/** The sprite `all` is 16 by 16, and its pixels count from index 0 to 255. */
const files = {
  "project.dabble": {},
  "levels/main.json": { tempo: 90, entities: [] },
  "palettes/day.json": { colors: palettes[0].map(hex) },
  "palettes/night.json": { variant_of: "day", colors: palettes[1].map(hex) },
  "sprites/all.json": {
    palette: "day", size: [16, 16], bits: 8, frames: [{ x: 0, y: 0, width: 16, height: 16 }],
    pixels: indices.slice(0, 16).map((row) => hex(indices.slice(row * 16, row * 16 + 16))),
  },
  "sprites/knight.json": {
    palette: "day", size: [4, 2], bits: 8, pixels: ["00000000", "00000100"],
    frames: steps.map(() => ({ x: 0, y: 0, width: 4, height: 2, pivot: [1, 2],
      boxes: [{ name: oddName, position: [3.5, 0.5] }, { name: "hit", position: [0, 1], size: [2, 1] }] })),
    sequences: [
      { name: "attack", mode: "once", speed: 2, steps, events: [{ time: 0.3, kind: "trigger", name: oddName }] },
      { name: "len", length: 1, steps },
      { name: "sway", mode: "ping_pong", steps },
      { name: oddName, beats: 3, steps }],
  },
};

/** A game's folder with the atlas in `art`, and with a script of this folder under another name. */
function gameWith(script, name) {
  const [project, game] = [temporaryFolder(), temporaryFolder()];
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
    fs.writeFileSync(path.join(project, file), JSON.stringify(content));
  }
  dabble("export", project, "--format", "atlas", "--indexed", "-o", path.join(game, "art"));
  if (script) fs.copyFileSync(path.join(here, script), path.join(game, name));
  return game;
}

/**
 * `shown` is the RGBA of a black picture of 64 by 32, on which `all` is drawn twice as large: in the
 * first palette, and beside that in the second, tinted yellow. Blending may round by 1.
 */
function expectPalettes(shown) {
  assert.equal(shown.length, 64 * 32 * 4);
  for (let at = 0; at < 64 * 32; at++) {
    const [x, y] = [at % 64, at >> 6];
    const color = palettes[x >> 5][(y >> 1) * 16 + (x % 32 >> 1)];
    const tint = [1, 1, x < 32 ? 1 : 0];
    for (const channel of [0, 1, 2]) {
      const expected = color[channel] * tint[channel] * color[3] / 255;
      assert.ok(Math.abs(shown[at * 4 + channel] - expected) <= (color[3] === 128 ? 1 : 0),
        `${x}, ${y} shows ${shown.slice(at * 4, at * 4 + 3)} for ${color}`);
    }
  }
}

const needing = (engine) => ({ skip: !findProgram(engine) || !findProgram("xvfb-run") });

test("LÖVE shows every index in each palette", needing("love"), () => {
  const game = gameWith("love/atlas.lua", "main.lua");
  const { x, y } = JSON.parse(fs.readFileSync(path.join(game, "art", "atlas.json"), "utf8")).frames[0].frame;
  expectPalettes(resultsOf(...commandFor("love", game, String(x), String(y))).pixels);
});

test("Godot shows every index in each palette, and plays sequences as Dabble does", needing("godot"), () => {
  const game = gameWith("godot/atlas.gd", "atlas.gd");
  fs.writeFileSync(path.join(game, "project.godot"), "config_version=5\n");
  resultsOf(...commandFor("godot", game, "--headless", "--import"));
  const results = resultsOf(...commandFor("godot", game, "--script", "atlas.gd"));
  expectPalettes(results.pixels);
  assert.deepEqual(results.animations, {
    attack: { loops: false, milliseconds: [50, 100, 150] },
    len: { loops: true, milliseconds: [100, 200, 700] },
    sway: { loops: true, milliseconds: [100, 200, 300, 200] },
    [oddName]: { loops: true, milliseconds: [333, 667, 1000] }, // Three beats at 90 a minute.
  });
  assert.deepEqual(results.events, [{ time: 0.15, frame: 2, kind: "trigger", name: oddName }]);
  assert.deepEqual(results.boxes, { [oddName]: "Vector2(2.5, -1.5)", hit: "Rect2(-1, -1, 2, 1)" });
  // The knight's one pixel is at 2, 1 and its pivot at 1, 2. It is drawn as it is, and flipped.
  assert.deepEqual(results.places, [[1, -1], [-2, -1]]);
});

test("Phaser shows every index in each palette", async (t) => {
  const game = gameWith();
  fs.symlinkSync(modules, path.join(game, "node_modules"));
  fs.writeFileSync(path.join(game, "index.html"),
    '<!doctype html><script type="importmap">{"imports": {"phaser": "./node_modules/phaser/dist/phaser.esm.js"}}</script>');
  const [browser, server] = await Promise.all([launchBrowser({ webgl: true }), serve(game)]);
  t.after(() => browser.close().then(server.close));
  const { page, errors } = await newPage(browser);
  await page.goto(`${server.url}index.html`);
  const shown = await page.evaluate(async () => {
    const Phaser = await import("phaser");
    const { setPalette } = await import("./art/shaders/palette.js");
    const image = await new Promise((resolve) => new Phaser.Game({
      type: Phaser.WEBGL, width: 64, height: 32, audio: { noAudio: true }, banner: false,
      scene: {
        preload() {
          this.load.aseprite("atlas", "art/atlas.png", "art/atlas.json");
          this.load.image("palettes", "art/palettes.png");
        },
        create() {
          for (const row of [0, 1])
            setPalette(this.add.sprite(32 * row, 0, "atlas", "0").setOrigin(0).setScale(2).setTint(row ? 0xffff00 : 0xffffff),
              "palettes", row);
          this.renderer.snapshot(resolve);
        },
      },
    }));
    const context = new OffscreenCanvas(64, 32).getContext("2d");
    context.drawImage(image, 0, 0);
    return [...context.getImageData(0, 0, 64, 32).data];
  });
  assert.deepEqual(errors, []);
  expectPalettes(shown);
});
