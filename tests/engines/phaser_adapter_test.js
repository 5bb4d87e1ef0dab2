import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { luaGame } from "../players/support.js";
import { expectClick, expectDrag, expectSample, expectScreenshot, expectViews, shownSamples, spiderHeight } from "./expectations.js";
import { exportGame, litPool, openPhaser, render, requireEngine, sampleFolder } from "./support.js";

requireEngine("phaser");

/** Runs `script` in the page, which has `shot()` and `difference(pixels)` for it. */
async function run(project, script, options) {
  const folder = exportGame("phaser", project, options);
  render(folder, project, "--tick", "90");
  const main = path.join(folder, "main.js");
  // The script takes the ticks, and no editor is running.
  fs.writeFileSync(main, fs.readFileSync(main, "utf8").replace("live: true", "")
    .replace(/const world = .*/, "$& world.running = false;"));
  const { page, errors, close } = await openPhaser(folder);
  try {
    await page.evaluate(() => {
      const pixelsOf = async (url) => {
        const image = await createImageBitmap(await (await fetch(url)).blob());
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height).data;
      };
      window.shot = async () => pixelsOf((await new Promise((done) => window.world.scene.renderer.snapshot(done))).src);
      window.difference = async (shown) =>
        (await pixelsOf("expected.png")).reduce((most, value, i) => Math.max(most, Math.abs(value - shown[i])), 0);
    });
    const results = await page.evaluate(script);
    // The Lua game has scripts that fail on purpose, which a newer Emscripten logs as errors.
    assert.deepEqual(errors.filter((text) => project !== luaGame || !text.startsWith("scripts/")), []);
    return results;
  } finally {
    await close();
  }
}

for (const name of shownSamples)
  test(`the canvas shows ${name} as dabble render does`, async () =>
    expectScreenshot(sampleFolder(name), await run(sampleFolder(name), async () => {
      const { world, shot, difference } = window;
      for (let i = 0; i < 90; i++) world.step();
      return { difference: await difference(await shot()), hash: world.getHash() };
    })));

test("the starter passes clicks on", async () =>
  expectClick(await run(sampleFolder("pond"), async () => {
    const { world, shot } = window;
    await shot();
    const { canvas } = world.scene.game;
    const box = canvas.getBoundingClientRect();
    canvas.dispatchEvent(new MouseEvent("mousedown",
      { clientX: box.left + box.width * 80 / 128, clientY: box.top + box.height * 22 / 72, buttons: 1 }));
    await shot();
    for (let i = 0; i < 90; i++) world.step();
    return { duckling: world.get("duckling.transform.position") };
  })));

test("the starter drags, and a variable holds an entity", async () =>
  expectDrag(await run(luaGame, async () => {
    const { world, shot } = window;
    await shot();
    const { canvas } = world.scene.game;
    const box = canvas.getBoundingClientRect();
    for (const [type, x, buttons] of [["mousedown", 176, 1], ["mousemove", 224, 1], ["mouseup", 224, 0]]) {
      canvas.dispatchEvent(new MouseEvent(type, { clientX: box.left + box.width * x / 320, clientY: box.top + box.height / 2, buttons }));
      await shot();
      world.step();
    }
    world.setValue("text", { entity: "card" });
    return { values: [world.getValue("x"), world.getValue("text")] };
  })));

test("views sort and scroll, and light and refraction reach what Phaser draws", async () =>
  expectViews(await run(litPool(), async () => {
    const { world, shot, difference } = window;
    for (let i = 0; i < 90; i++) world.step();
    for (const view of world.views) view.destroy();
    world.addView({ camera: "phaser", back: { z: 1 } }).setDepth(2);
    const back = world.addView({ camera: "phaser", front: { z: 1 } }).setDepth(1);
    world.scene.cameras.main.centerOn(0, 0);
    const split = await difference(await shot());

    const before = back.uploadedBytes;
    world.step();
    back.light(world.scene.add.image(0, 0, "__WHITE").setDisplaySize(320, 180).setDepth(3));
    const lit = await shot();
    const pixelAt = (x, y) => [...lit.slice(4 * (320 * y + x)).slice(0, 4)];
    return { split, far: pixelAt(0, 179), near: pixelAt(160 + 48, 90 - 32), uploaded: back.uploadedBytes - before };
  })));

test("the sample's player floats, and its spider walks on its ground and on a tile map", async () => {
  const results = await run(sampleFolder("marsh"), async () => {
    const { world } = window;
    const { scene } = world;
    const splashes = [];
    world.on("splash", (event) => splashes.push(event.entity));
    scene.game.loop.stop();
    world.running = true;
    for (let frame = 0; frame < 600; frame++) {
      scene.input.keyboard.addKey("RIGHT").isDown = frame < 130;
      scene.game.headlessStep(frame * 1000 / 60, 1000 / 60 + 1e-6);
    }
    const found = { splashes: splashes.length, player: splashes[0].y, spider: world.find(".spring/spider.8").y,
                    depth: world.getLiquidAt(224, 150).depth };

    const fountain = world.start("fountain", 0, 0).set("tags", { names: ['say "hi"\n'] });
    const [state, hash] = [world.saveState(), world.getHash()];
    fountain.destroy();
    world.restoreState(state);
    const restored = world.getHash() === hash && !fountain.isRemoved;

    const map = scene.make.tilemap({ data: [[-1, -1, -1, -1], [0, 0, 0, 0]], tileWidth: 24, tileHeight: 24 });
    world.addTilemapLayer(map.createLayer(0, map.addTilesetImage("scenery"), 1000, 0).setCollision(0));
    const spider = world.start("spider", 1040, 0);
    for (let i = 0; i < 300; i++) world.step();
    return { ...found, tags: fountain.get("tags"), restored, onTiles: spider.y };
  }, { sample: true });
  expectSample(results);
  assert.ok(Math.abs(results.onTiles - (24 - spiderHeight)) < 1.5, `${results.onTiles}`);
});

test("a page that is served from another machine has no live link", async () => {
  const folder = exportGame("phaser", sampleFolder("cove"));
  const { page, close } = await openPhaser(folder);
  try {
    for (const [origin, expected] of [["http://localhost:1", true], ["https://game.invalid", false]]) {
      const tab = await page.context().browser().newPage();
      let asked = false;
      // Every request is answered here, and none leaves the browser.
      await tab.route("**", (route) => {
        const url = new URL(route.request().url());
        asked ||= url.origin !== origin;
        return url.origin === origin ? route.fulfill({ path: path.join(folder, url.pathname) }) : route.abort();
      });
      await tab.goto(`${origin}/index.html`);
      await tab.waitForSelector("canvas");
      assert.equal(asked, expected);
    }
  } finally {
    await close();
  }
});
