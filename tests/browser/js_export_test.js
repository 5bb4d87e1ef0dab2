// The JavaScript export, decoded and drawn by Chromium.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { dabble, launchBrowser, newPage, root, serve, temporaryFolder } from "./support.js";

/** @typedef {{width: number, values: number[], bits: number}} Pixels */

const folder = temporaryFolder();
const server = await serve(folder);
const browser = await launchBrowser();
after(() => browser.close().then(server.close));

const oddFileNames = ["__proto__", "${x}", "<!--<script>", "a'b`c\"d", "é 絵🦆", "0x1"];
const oddNames = [...oddFileNames, "</script><script>throw 1</script>", "\\\n\u2028"];

let seed = 1;
/** @param {number} count */
const below = (count) => Math.floor((seed = seed * 48271 % 2147483647) / 2147483647 * count);
/** @type {(number: number, digits: number) => string} */
const hex = (number, digits) => number.toString(16).padStart(digits, "0");
/** @param {number} rgba */
const channels = (rgba) => [24, 16, 8, 0].map((shift) => rgba >>> shift & 255);

/** @type {(width: number, height: number, bits: number, count?: number) => Pixels} */
const noise = (width, height, bits, count = 2 ** bits) =>
  ({ width, bits, values: Array.from({ length: width * height }, () => below(count)) });

/** @type {(pixels: Pixels, more?: object) => object} */
function spriteFile({ width, values, bits }, more) {
  const height = values.length / width;
  const digits = bits === 32 ? 8 : Math.ceil(bits / 4);
  const pixels = Array.from({ length: height }, (_, y) =>
    values.slice(y * width, (y + 1) * width).map((value) => hex(value, digits)).join(""));
  return { palette: bits === 32 ? "" : "all", frames: [{ x: 0, y: 0, width, height }],
           size: [width, height], bits, pixels, ...more };
}

/** @type {(name: string, files: Record<string, object>) => string} */
function writeProject(name, files) {
  const all = { "project.dabble": {}, "levels/main.json": { entities: [] }, ...files };
  for (const [file, value] of Object.entries(all)) {
    const place = path.join(folder, name, file);
    fs.mkdirSync(path.dirname(place), { recursive: true });
    fs.writeFileSync(place, JSON.stringify({ format: 1, ...value }));
  }
  return path.join(folder, name);
}

/** @type {(project: string, encoding: string) => Buffer} */
function exported(project, encoding) {
  const file = path.join(folder, "assets.js");
  dabble("export", project, "--format", "js", "--encoding", encoding, "-o", file);
  return fs.readFileSync(file);
}

/**
 * Opens a page, and gives what `expression` is there. It goes as JSON, which keeps odd keys.
 * @param {(string | Buffer)[]} html
 * @param {string} expression
 */
async function valueIn(html, expression) {
  fs.writeFileSync(path.join(folder, "index.html"), Buffer.concat(html.map((part) =>
    typeof part === "string" ? Buffer.from(part) : part)));
  const { page, errors } = await newPage(browser);
  await page.goto(server.url + "index.html");
  const text = await page.evaluate(`(async () => JSON.stringify(await (${expression})))()`);
  await page.close();
  assert.deepEqual(errors, []);
  return JSON.parse(text);
}

const asFile = "<script src=assets.js></script>";
const colors = Array.from({ length: 256 }, (_, i) => i && (i * 0x1f3b0100 | 255) >>> 0);
const paletteFile = { colors: colors.map((color) => hex(color, 8)) };

/** Every byte, and the runs of bytes that would end a string or a script. */
const traps = Buffer.from('</script><!--<script>${x}`\\"\r\n\x001\0\\0', "latin1");
const everyByte = noise(32, 24, 8);
everyByte.values.splice(0, 256 + traps.length, ...colors.keys(), ...traps);
const fullColor = noise(21, 19, 32, 2 ** 32);

/** @type {[string, Pixels][]} */
const manyColors = [
  ["bytes", everyByte], ["dot", noise(1, 1, 1)], ["thin", noise(1, 40, 2)], ["pair", noise(2, 9, 3)],
  ...[1, 2, 3, 4, 5, 6, 7].map((bits) => /** @type {[string, Pixels]} */ (
    [oddFileNames[bits - 1] ?? "seven", noise(13, 7, bits)])),
];
/** So few that the arithmetic code counts up to each, from a background that is not index 0. */
const ramp = noise(40, 30, 3, 12);
ramp.values = ramp.values.map((value, at) => at % 40 < 25 ? 7 : value % 4);

const sprites = writeProject("sprites", {
  "palettes/all.json": paletteFile,
  "palettes/__proto__.json": { colors: ["01020304"] },
  ...Object.fromEntries(manyColors.map(([name, pixels]) =>
    [`sprites/${name}.json`, spriteFile(pixels)])),
  "sprites/full.json": spriteFile(fullColor, {
    frames: [{ x: 1, y: 2, width: 3, height: 4, pivot: [-0.5, 2] }],
    sequences: oddNames.map((name) =>
      ({ name, mode: "once", speed: 2, length: 0.5, steps: [{ frame: 0, duration: 0.3 }],
         events: [{ time: 0.1, kind: "trigger", name }] })),
    characters: oddNames.join(""),
  }),
  "sounds/${x}.json": { frequency: 440, release: 0.5 },
});
const gridFrames = Array.from({ length: 14 }, (_, i) => [2 + i % 4 * 9, 1 + (i >> 2) * 7, 8, 6]);
const single = writeProject("single", {
  "palettes/all.json": { colors: paletteFile.colors.slice(0, 8) },
  "sprites/ramp.json": spriteFile(ramp, {
    frames: gridFrames.map(([x, y, width, height]) => ({ x, y, width, height })),
  }),
});

for (const encoding of ["latin1", "base64", "arithmetic"]) {
  const head = `<!doctype html><meta charset=${encoding === "latin1" ? "latin1" : "utf-8"}>`;

  test(`${encoding} gives the exact pixels and names, as a file and inline`, async () => {
    const script = exported(sprites, encoding);
    if (encoding === "latin1") assert.equal(new Set(script).size, 256 - "\0\n\r".length);
    else assert.ok(script.every((byte) => byte < 128));
    for (const body of [[asFile], ["<script>", script, "</script>"]]) {
      const made = await valueIn([head, ...body], "dabble");
      const found = new Map(Object.entries(made.sprites));
      assert.equal(found.size, manyColors.length + 1);
      for (const [name, { width, values }] of manyColors)
        assert.deepEqual(found.get(name), {
          width, pixels: values, palette: colors.map(channels),
          frames: [[0, 0, width, values.length / width]],
        }, name);
      const { full } = made.sprites;
      assert.deepEqual(full.pixels.map((/** @type {number} */ index) => full.palette[index]),
                       fullColor.values.map(channels));
      assert.deepEqual(full.frames, [[1, 2, 3, 4, -0.5, 2]]);
      assert.equal(full.characters, oddNames.join(""));
      assert.deepEqual(Object.entries(full.sequences),
                       oddNames.map((name) => [name, { mode: "once", steps: [[0, 250]], events: [[50, "trigger", name]] }]));
      assert.deepEqual(Object.entries(made.palettes)[0], ["__proto__", [[1, 2, 3, 4]]]);
      assert.deepEqual(made.sounds, { "${x}": [null, null, 440, null, null, 0.5] });
    }
  });

  test(`${encoding} works in a module, and leaves other names free`, async () => {
    const letters = [..."abcdefghijklmnopqrstuvwxyz"].join();
    const { pixels, frames } = await valueIn(
      [head, `<script type=module>let ${letters};`, exported(single, encoding),
       "window.made=dabble</script>"], "made.sprites.ramp");
    assert.deepEqual(pixels, ramp.values);
    assert.deepEqual(frames, gridFrames);
  });
}

test("draw clips on every side, skips clear pixels and takes any palette", async () => {
  exported(single, "base64");
  const palette = [[1, 2, 3, 255], [9, 9, 9, 0], [4, 5, 6, 255]];
  const places = [[-3, -2], [6, 4], [-3, 4], [6, -2], [1, 0], [-8, 0], [10, 0], [0, 7]];
  const pictures = await valueIn([asFile], `${JSON.stringify(places)}.map(([x, y]) => {
    const image = new ImageData(new Uint8ClampedArray(280).fill(77), 10);
    dabble.draw(image, dabble.sprites.ramp, [29, 8, 8, 6], x, y, ${JSON.stringify(palette)});
    return [...image.data];
  })`);
  assert.deepEqual(pictures, places.map(([left, top]) => Array.from({ length: 70 }, (_, at) => {
    const [x, y] = [at % 10 - left, Math.floor(at / 10) - top];
    const color = x >= 0 && x < 8 && y >= 0 && y < 6 && palette[ramp.values[(8 + y) * 40 + 29 + x]];
    return color && color[3] ? color : [77, 77, 77, 77];
  }).flat()));
});

test("translucent colours are blended", async () => {
  exported(sprites, "base64");
  const grounds = [[0, 0, 250, 255], [9, 9, 9, 0], [0, 0, 240, 85]];
  const blended = await valueIn([asFile], `${JSON.stringify(grounds)}.map((ground) => {
    const image = new ImageData(new Uint8ClampedArray(ground), 1);
    dabble.draw(image, dabble.sprites.dot, [0, 0, 1, 1], 0, 0, Array(2).fill([210, 0, 0, 51]));
    return [...image.data];
  })`);
  // An alpha of 1/5 over 1/3 makes 7/15, of which the new colour has 3/7.
  assert.deepEqual(blended, [[42, 0, 200, 255], [210, 0, 0, 51], [90, 0, 137, 119]]);
});

test("the manual's example draws what Dabble draws", async () => {
  const project = writeProject("example", {
    "palettes/all.json": paletteFile,
    "sprites/sheet.json": spriteFile(noise(21, 21, 4)),
    "sprites/hero.json": spriteFile(noise(12, 9, 3), {
      frames: [0, 6].map((x) => ({ x, y: 0, width: 6, height: 9 })),
      sequences: [{ name: "run", steps: [{ frame: 0, duration: 0.1 }, { frame: 1, duration: 0.2 }] }],
    }),
    "tilesets/ground.json": { sprite: "sheet", tile_size: [8, 8], margin: 2, spacing: 3,
                              tiles: [{ id: 1, collision: "solid" }] },
    "levels/main.json": {
      entities: [],
      map: { size: [320, 180] },
      layers: ["</script>", "front"].map((name) =>
        ({ name, kind: "tiles", cell_size: [8, 8], tilesets: ["ground"] })),
      tiles: { "</script>": ["1: @2 0 0h 0v 0hv 0d 0dh 0dv 0dhv", "3: @1 1 . 1000 1001"],
               "front": ["3: @3 1 1"] },
    },
  });
  exported(project, "arithmetic");
  dabble("render", project, "--map", "-o", path.join(folder, "map.png"));
  dabble("render", project, "--sprite", "hero", "--frame", "1", "-o", path.join(folder, "hero.png"));
  const manual = fs.readFileSync(path.join(root, "docs", "javascript.md"), "utf8");
  const [drawn, expected, layer, tiles] = await valueIn(
    [manual.split("```html")[1].split("```")[0], "<img src=map.png><img src=hero.png>"], `(() => {
      paint(450);
      const drawn = [...context.getImageData(0, 0, 320, 180).data].join();
      context.clearRect(0, 0, 320, 180);
      context.drawImage(document.images[0], 0, 0);
      context.drawImage(document.images[1], 100, 60);
      return [drawn, [...context.getImageData(0, 0, 320, 180).data].join(),
              dabble.levels.main[0], dabble.tiles];
    })()`);
  assert.match(expected, /255/);
  assert.ok(drawn === expected);
  assert.deepEqual([layer.name, layer.left, layer.top, layer.width], ["</script>", 1, 1, 9]);
  assert.deepEqual(tiles[layer.cells[18]],
                   { sprite: "sheet", frame: [13, 2, 8, 8], collision: "solid" });
});

test("a sample's arithmetic code holds its files' pixels, and its song", async () => {
  const sample = path.join(root, "resources", "samples", "dance");
  /** @param {string} kind */
  const assets = (kind) => fs.readdirSync(path.join(sample, kind)).map((file) => ({
    name: path.parse(file).name, ...JSON.parse(fs.readFileSync(path.join(sample, kind, file), "utf8")),
  }));
  exported(sample, "arithmetic");
  const made = await valueIn([asFile], "dabble");
  for (const { name, bits, pixels } of assets("sprites"))
    assert.ok(made.sprites[name].pixels.map((/** @type {number} */ index) =>
      hex(index, Math.ceil(bits / 4))).join("") === pixels.join(""), name);
  for (const { name, order, patterns } of assets("songs"))
    assert.deepEqual([made.songs[name].length, made.songs[name][1].length, made.songs[name][2].length],
                     [4, patterns.length, order.length]);
});
