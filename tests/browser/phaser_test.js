// Phaser, as another engine, loads an exported atlas and Tiled map.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import { dabble, launchBrowser, modules, newPage, root, serve, temporaryFolder } from "./support.js";

const sample = path.join(root, "resources", "samples", "grotto");
const readJson = (...parts) => JSON.parse(fs.readFileSync(path.join(...parts), "utf8"));

/** Runs in the page. */
function play({ tag, tilesets, size }) {
  const pixelsOf = (image) => {
    const context = new OffscreenCanvas(...size).getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, ...size).data;
  };
  const same = (a, b) => a.every((value, i) => value === b[i]);
  return new Promise((resolve) => {
    new globalThis.Phaser.Game({
      type: globalThis.Phaser.CANVAS, width: size[0], height: size[1], transparent: true,
      antialias: false, roundPixels: false, audio: { noAudio: true }, banner: false,
      scene: {
        preload() {
          this.load.aseprite("atlas", "atlas/atlas.png", "atlas/atlas.json");
          this.load.tilemapTiledJSON("map", "maps/shore.json");
          for (const { name, image } of tilesets) this.load.image(name, `maps/${image}`);
          this.load.image("frame", "frame.png");
        },
        create() {
          const map = this.make.tilemap({ key: "map" });
          const sets = tilesets.map(({ name }) => map.addTilesetImage(name, name));
          const layers = map.layers.map(({ name }) => map.createLayer(name, sets).setVisible(false));
          const tiles = layers.flatMap((layer) => layer.filterTiles((tile) => tile.tileset)).length;

          this.anims.createFromAseprite("atlas");
          const sprite = this.add.sprite(0, 0, "atlas").play(tag);
          const shown = [sprite.anims.currentFrame.duration];
          sprite.on("animationupdate", (_, frame) => shown.push(frame.duration));
          sprite.on("animationcomplete", () => {
            sprite.setOrigin(0);
            this.game.events.once("postrender", () => resolve({
              tiles, shown, listed: sprite.anims.currentAnim.frames.map((frame) => frame.duration),
              isLastFrame: same(pixelsOf(this.game.canvas),
                                pixelsOf(this.textures.get("frame").getSourceImage())),
            }));
          });
        },
      },
    });
  });
}

test("Phaser plays an animation from the atlas and builds the map", async (t) => {
  const folder = temporaryFolder();
  dabble("export", sample, "--format", "atlas", "-o", path.join(folder, "atlas"));
  dabble("export", sample, "--format", "tiled", "-o", path.join(folder, "maps"));
  const { steps } = readJson(sample, "sprites", "diver.json").sequences.find((s) => s.name === "swim");
  dabble("render", sample, "--sprite", "diver", "--frame", String(steps.at(-1).frame),
         "-o", path.join(folder, "frame.png"));
  fs.copyFileSync(path.join(modules, "phaser", "dist", "phaser.min.js"), path.join(folder, "phaser.js"));
  fs.writeFileSync(path.join(folder, "index.html"), '<!doctype html><script src="phaser.js"></script>');

  const server = await serve(folder);
  const browser = await launchBrowser();
  t.after(() => browser.close().then(server.close));
  const { page, errors } = await newPage(browser);
  await page.goto(`${server.url}index.html`);
  const map = readJson(folder, "maps", "shore.json");
  const result = await page.evaluate(play, {
    tag: "diver/swim", tilesets: map.tilesets.filter((set) => set.image), size: [64, 64],
  });

  assert.deepEqual(errors, []);
  assert.deepEqual(result.listed, steps.map((step) => Math.round(step.duration * 1000)));
  assert.deepEqual(result.shown, result.listed);
  assert.ok(result.isLastFrame, "Phaser draws the trimmed frame where Dabble draws it");
  const cells = map.layers.flatMap((layer) => layer.data ?? []).filter((id) => id !== 0).length;
  assert.ok(cells > 100);
  assert.equal(result.tiles, cells);
});
