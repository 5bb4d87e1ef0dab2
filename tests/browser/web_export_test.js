import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { dabble, launchBrowser, mostBytes, newPage, serve, temporaryFolder } from "./support.js";
import { exportPage, readJson, samples, samplesFolder, site, variantOf } from "./web_pages.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Page | import("playwright-core").Frame} Frame */

const browser = await launchBrowser();
const server = await serve(site);
const host = await serve(site); // Another origin, as a portal is to its games.
after(async () => {
  await browser.close();
  server.close();
  host.close();
});

/**
 * A page that must log no error.
 * @param {import("node:test").TestContext} context
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
async function pageFor(context, options) {
  const { page, errors } = await newPage(browser, { viewport: { width: 700, height: 420 }, ...options });
  context.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** @param {Frame} frame */
const loaded = (frame) => frame.waitForFunction(() => "dabble" in window, null, { polling: 50 });
/** @param {Frame} frame */
const stateOf = (frame) => frame.evaluate(() => window.dabble.state());
/** @type {(frame: Frame, level: string) => Promise<unknown>} */
const reaches = (frame, level) =>
  frame.waitForFunction((name) => window.dabble.state().level === name, level);

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} [project]
 */
async function open(page, name, project) {
  exportPage(name, project);
  await page.goto(`${server.url}${name}/index.html`);
  await loaded(page);
}

/**
 * In the middle of a page that can scroll either way.
 * @param {Page} page
 * @param {string} name
 */
async function openInIframe(page, name) {
  exportPage(name);
  fs.writeFileSync(path.join(site, "portal.html"), `<!doctype html><body style="width: 3000px; height: 3000px">
    <iframe src="${server.url}${name}/index.html" width="640" height="360" style="margin: 100px; border: 0"></iframe>`);
  await page.goto(`${host.url}portal.html`);
  await page.evaluate(() => scrollTo(80, 80));
  return page.frames()[1];
}

/**
 * Has `hold` steer the player, until it has gone a unit that way.
 * @param {Frame} frame
 * @param {number} sign 1 for right.
 * @param {() => Promise<unknown>} hold
 */
async function walks(frame, sign, hold) {
  const [[start]] = (await stateOf(frame)).players;
  await hold();
  await frame.waitForFunction(
    ([from, way]) => (window.dabble.state().players[0][0] - from) * way > 1, [start, sign]);
}

/** @type {(page: Page, frame: Frame) => Promise<void>} */
const answersArrows = (page, frame) => walks(frame, 1, () => page.keyboard.down("ArrowRight"));
/** @type {(page: Page, frame: Frame) => Promise<void>} */
const answersClick = (page, frame) =>
  walks(frame, 1, () => frame.locator("canvas").click({ position: { x: 500, y: 170 } }));

/** @type {Record<string, (page: Page, frame: Frame) => Promise<unknown>>} */
const answers = {
  abyss: answersArrows,
  coral: async (page, frame) => {
    await frame.locator("canvas").click({ position: { x: 300, y: 250 } });
    await frame.waitForFunction(() => window.dabble.state().variables.score > 0);
  },
  cove: answersArrows,
  dance: (_, frame) => reaches(frame, "club"),
  effects: async (page, frame) => {
    await page.keyboard.press("Enter");
    await reaches(frame, "pool");
  },
  grotto: answersArrows,
  lighthouse: answersArrows,
  marsh: answersArrows,
  pond: answersClick,
  reef: answersArrows,
  sluice: answersArrows,
};

for (const sample of samples) {
  test(`${sample} draws what the desktop draws, straight from the disk`, async (context) => {
    const project = path.join(samplesFolder, sample);
    const settings = readJson(path.join(project, "project.dabble"));
    const picture = path.join(temporaryFolder(), "desktop.png");
    dabble("render", project, "--level", settings.title_level ?? settings.start_level,
           "--tick", "90", "-o", picture);

    const page = await pageFor(context);
    await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
    await page.goto(pathToFileURL(path.join(exportPage(sample), "index.html")).href);
    await loaded(page);
    const differing = await page.evaluate(async (png) => {
      const { engine, screen } = window.dabble;
      engine.startClock(0);
      for (let tick = 0; tick < 90; tick++) engine.advance(tick * 1000 / 60, 0);
      screen.draw();
      const pixels = () =>
        new Uint32Array(screen.context.getImageData(0, 0, engine.width, engine.height).data.buffer);
      const web = pixels();
      screen.context.fillRect(0, 0, engine.width, engine.height);
      screen.context.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0);
      return pixels().filter((pixel, i) => pixel !== web[i]).length / web.length;
    }, [...fs.readFileSync(picture)]);
    // The two maths libraries differ in their last bits.
    assert.ok(differing < 0.002, `${differing} of the pixels differ`);
  });

  test(`${sample} answers input in an iframe`, async (context) => {
    const page = await pageFor(context);
    const frame = await openInIframe(page, sample);
    await loaded(frame);
    await page.mouse.click(40, 200);
    await page.keyboard.press("Space");
    await reaches(frame, readJson(path.join(samplesFolder, sample, "project.dabble")).start_level);
    await answers[sample](page, frame);
  });
}

test("a click ripples the pool of effects where it lands", async (context) => {
  const page = await pageFor(context);
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  const pictures = [];
  for (const clicks of [false, true]) {
    await open(page, "pool", variantOf("effects", { start_level: "pool" }));
    if (clicks) await page.locator("canvas").click({ position: { x: 280, y: 70 } });
    pictures.push(await page.evaluate(() => {
      const { engine } = window.dabble;
      engine.startClock(0);
      for (let tick = 0; tick < 8; tick++) engine.advance(tick * 1000 / 60, 0);
      return [...new Uint32Array(engine.draw().data.slice().buffer)];
    }));
  }
  const [calm, rippled] = pictures;
  const distances = calm.flatMap((pixel, i) =>
    pixel === rippled[i] ? [] : Math.hypot(i % 368 - 280, Math.floor(i / 368) - 70));
  assert.ok(distances.length > 20 && Math.max(...distances) < 40, `${distances.length} pixels changed`);
});

test("the export is reproducible, and under 1 MB before assets", () => {
  const project = path.join(temporaryFolder(), "empty");
  dabble("new", project);
  const [first, second] = ["empty", "again"].map(
    (name) => fs.readFileSync(`${exportPage(name, project)}.zip`));
  assert.ok(first.equals(second));
  assert.ok(first.length < mostBytes(1e6), `${first.length} bytes`);
});

test("in an iframe, the first click unlocks sound and no key scrolls", async (context) => {
  const page = await pageFor(context);
  // Playwright's own scripts count as gestures, so this page is watched from the inside.
  await page.addInitScript(() => {
    window.loudest = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when = 0) {
      window.loudest = Math.max(window.loudest, ...(this.buffer?.getChannelData(0) ?? []));
      start.call(this, when);
    };
    const report = setInterval(() => {
      if (!window.dabble || window.dabble.state().tick < 30) return;
      console.log(window.dabble.sound.context.state, window.loudest);
      clearInterval(report);
    }, 50);
  });
  const before = page.waitForEvent("console", (message) => message.type() === "log");
  const frame = await openInIframe(page, "dance");
  assert.equal((await before).text(), "suspended 0");
  await page.mouse.click(300, 200);
  await frame.waitForFunction(() => window.loudest > 0.02);

  for (const key of ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "Space", "PageDown"])
    await page.keyboard.press(key, { delay: 100 });
  await reaches(frame, "club");
  await frame.waitForFunction(() => window.dabble.state().tick > 120);
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY]), [80, 80]);
});

test("the picture is scaled by a whole number of the display's pixels", async (context) => {
  const page = await pageFor(context, { deviceScaleFactor: 1.5 });
  await open(page, "cove");
  // 700 by 420 is 1050 by 630 of those, which holds 320 by 180 three times.
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 30, y: 30, width: 640, height: 360 });
  assert.equal(await page.locator("canvas").evaluate((e) => getComputedStyle(e).imageRendering), "pixelated");
});

test("keys and gamepads follow the project's bindings", async (context) => {
  const page = await pageFor(context);
  await page.addInitScript(() => {
    window.pad = { mapping: "standard", buttons: [], axes: [0, 0] };
    Object.assign(navigator, { getGamepads: () => [null, window.pad] });
  });
  await open(page, "rebound", variantOf("cove", { actions: [
    { name: "right", keys: ["Return"], buttons: ["right"] },
    { name: "left", keys: ["1"], buttons: ["north"] },
  ] }));
  await walks(page, 1, () => page.keyboard.down("Enter"));
  await page.keyboard.up("Enter");
  await page.keyboard.down("Shift");
  await walks(page, -1, () => page.keyboard.down("Digit1"));
  await page.keyboard.up("Digit1");
  await walks(page, 1, () => page.evaluate(() => (window.pad.axes = [0.9, 0])));
  await walks(page, -1, () => page.evaluate(
    () => Object.assign(window.pad, { axes: [0, 0], buttons: [0, 0, 0, 1].map((down) => ({ pressed: down > 0 })) })));
  // If the button still counted, it would cancel the stick.
  await walks(page, 1, () => page.evaluate(() => Object.assign(window.pad, { mapping: "", axes: [0.9, 0] })));
});

for (const time of [0, 0.5])
  test(`the game runs while the sound's clock stands at ${time}`, async (context) => {
    const page = await pageFor(context);
    await page.addInitScript((currentTime) => {
      Object.defineProperties(AudioContext.prototype, { state: { value: "running" }, currentTime: { value: currentTime } });
      AudioContext.prototype.getOutputTimestamp = () => ({ contextTime: currentTime + 1e-3, performanceTime: performance.now() });
    }, time);
    await open(page, "dance");
    await page.waitForFunction(() => window.dabble.state().tick > 180);
  });

/** @param {Page} page */
const touchButtons = (page) =>
  page.locator(".key:visible").evaluateAll((keys) => keys.map((key) => key.dataset.action).sort());
const phone = { hasTouch: true, isMobile: true };

test("touch controls offer what the level uses", async (context) => {
  const page = await pageFor(context, phone);
  await open(page, "grotto");
  assert.deepEqual(await touchButtons(page), []);
  // The title's middle item starts the game.
  const canvas = await page.locator("canvas").boundingBox();
  await page.tap("canvas", { position: { x: canvas.width / 2, y: canvas.height * 128 / 180 } });
  await reaches(page, "shore");
  assert.deepEqual(await touchButtons(page), ["boost", "jump", "pause"]);

  const pad = await page.locator("#pad").boundingBox();
  assert.ok(pad);
  const session = await page.context().newCDPSession(page);
  await walks(page, 1, () => session.send("Input.dispatchTouchEvent", {
    type: "touchStart", touchPoints: [{ x: pad.x + 0.9 * pad.width, y: pad.y + pad.height / 2 }],
  }));
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.tap("[data-action=pause]");
  await reaches(page, "pause");
});

test("the project chooses its touch buttons and their labels", async (context) => {
  const page = await pageFor(context, phone);
  await open(page, "labelled", variantOf("cove", { pause_level: "", actions: [
    { name: "jump", keys: ["Space"], touch_label: "Hop along now" }, { name: "boost", touch: "never" },
    { name: "wave", keys: ["E"], touch: "always" }, { name: "unused", keys: ["U"] }] }));
  assert.deepEqual(await page.locator(".key:visible").allInnerTexts(), ["Hop along now", "wave\nE"]);
  const [button, words] = await Promise.all([".key", ".key span"].map((part) => page.locator(part).first().boundingBox()));
  assert.ok(words.width < button.width && words.height < button.height);
  assert.equal(await page.locator("#pad").isVisible(), false);
});

test("a turned phone with a notch has the picture and the controls within its safe area", async (context) => {
  const page = await pageFor(context, { ...phone, deviceScaleFactor: 3, viewport: { width: 932, height: 430 } });
  await open(page, "diving", variantOf("cove", {}));
  const session = await page.context().newCDPSession(page);
  for (const [width, height, insets, zoom] of [[430, 932, { top: 59, bottom: 34, left: 0, right: 0 }, 4],
                                               [932, 430, { top: 0, bottom: 21, left: 59, right: 59 }, 6]]) {
    await page.setViewportSize({ width, height });
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await page.waitForFunction((wanted) => Math.abs(document.querySelector("canvas").getBoundingClientRect().width - wanted) < 0.1,
                               320 * zoom / 3);
    for (const part of await page.locator(":is(canvas, #pad, .key, button):visible").all()) {
      const box = await part.boundingBox();
      assert.ok(box.x >= insets.left && box.x + box.width <= width - insets.right &&
                box.y >= insets.top && box.y + box.height <= height - insets.bottom, JSON.stringify(box));
    }
  }
});

test("the game plays where sound, storage and gamepads are all refused", async (context) => {
  const page = await pageFor(context);
  await page.addInitScript(() => {
    const refuse = () => { throw new DOMException("Refused", "SecurityError"); };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.assign(navigator, { getGamepads: refuse });
    window.AudioContext = refuse;
  });
  await open(page, "grotto");
  await page.keyboard.press("Space");
  await reaches(page, "shore");
  await answersArrows(page, page);
});

test("a game with no pause level pauses by key or button, and a tap resumes it", async (context) => {
  const page = await pageFor(context, phone);
  await open(page, "pauseless", variantOf("cove", { pause_level: "" }));
  for (const pause of [() => page.tap("[data-action=pause]"), () => page.keyboard.press("p")]) {
    await pause();
    await page.locator("#paused").waitFor();
    const { tick } = await stateOf(page);
    await page.evaluate(async () => { for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame); });
    assert.equal((await stateOf(page)).tick, tick);
    await page.tap("canvas");
    await page.waitForFunction((then) => window.dabble.state().tick > then, tick);
  }
});

test("mute works while another finger is down, and is remembered", async (context) => {
  const page = await pageFor(context, phone);
  await open(page, "diving", variantOf("cove", {}));
  await page.tap("canvas");
  await page.waitForFunction(() => !window.dabble.sound.isLocked());
  const [thumb, finger] = await Promise.all(["#pad", "#mute"].map(async (name, id) => {
    const { x, y, width, height } = await page.locator(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  }));
  const session = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [["touchStart", [thumb]], ["touchStart", [thumb, finger]], ["touchEnd", [finger]]])
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await page.locator("#mute[aria-pressed=false]").waitFor();
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await page.reload();
  await loaded(page);
  assert.equal(await page.evaluate(() => window.dabble.sound.volume.gain.value), 0);
  await page.tap("#mute");
  await page.waitForFunction(() => !window.dabble.sound.isLocked() && window.dabble.sound.volume.gain.value > 0.9);
  await page.locator("#mute").press("Enter");
  await page.locator("#mute[aria-pressed=false]").waitFor();
});

test("a rhythm's lanes can be tapped, and saved variables outlast the page", async (context) => {
  const page = await pageFor(context, phone);
  await open(page, "saving", variantOf("dance", { title_level: "calibrate" }));
  const lanes = (await touchButtons(page)).filter((name) => name?.startsWith("lane"));
  assert.ok(lanes.length > 0);
  while ((await stateOf(page)).variables.latency === 0) await page.tap("[data-action=lane_1]");
  // The last tap may still be on its way.
  const { tick } = await stateOf(page);
  await page.waitForFunction((then) => globalThis.dabble.state().tick > then + 30, tick);
  const { latency } = (await stateOf(page)).variables;
  await page.reload();
  await loaded(page);
  assert.notEqual(latency, 0);
  assert.equal((await stateOf(page)).variables.latency, latency);

  await page.evaluate(() => localStorage.setItem("dabble:Dance", "[[nonsense"));
  await page.reload();
  await loaded(page);
  assert.equal((await stateOf(page)).variables.latency, 0);
});

test("tabs of one game share its progress, which goes by its id", async (context) => {
  const counting = (/** @type {string} */ id, /** @type {string} */ name) => {
    const project = variantOf("pond", {
      id, name, actions: [{ name: "a", keys: ["A"] }, { name: "b", keys: ["B"] }],
      variables: [{ name: "a", saved: true }, { name: "b", saved: true }],
    });
    const rules = ["a", "b"].map((action) => (
      { when: "input_action", action, actions: [{ kind: "add_to_variable", variable: action }] }));
    for (const file of fs.readdirSync(path.join(project, "levels")))
      fs.writeFileSync(path.join(project, "levels", file), JSON.stringify({ entities: [{ id: "counter", rules }] }));
    return project;
  };
  const tabs = await browser.newContext();
  context.after(() => tabs.close());
  const [first, second] = [await tabs.newPage(), await tabs.newPage()];
  /** @type {(page: Page, key: string, expected: {a: number, b: number}) => Promise<unknown>} */
  const counts = async (page, key, expected) => {
    await page.bringToFront();
    await page.keyboard.press(key);
    await page.waitForFunction(({ a, b }) => {
      const { variables } = window.dabble.state();
      return variables.a === a && variables.b === b;
    }, expected, { polling: 50 });
  };
  const project = counting("one", "Game");
  await open(first, "tabs", project);
  await open(second, "tabs", project);
  await counts(first, "a", { a: 1, b: 0 });
  await counts(second, "c", { a: 1, b: 0 });
  await counts(second, "b", { a: 1, b: 1 });
  await counts(second, "a", { a: 2, b: 1 });

  await open(first, "renamed", counting("one", "Sequel"));
  await counts(first, "c", { a: 2, b: 1 });
  await open(second, "namesake", counting("two", "Game"));
  await counts(second, "c", { a: 0, b: 0 });
});

test("names stay text", async (context) => {
  const name = "</script></title><img src=x> ${x} \"'` &amp; $& %TITLE% \\ 魚";
  const project = variantOf("cove", {
    name, actions: [{ name, keys: [name] }], variables: [{ name: "__proto__", start: 4, saved: true }],
  });
  const file = path.join(project, "levels", "cove.json");
  const level = readJson(file);
  level.entities.push({ id: "${x}", rules: [{ when: "input_action", action: name, actions: [
    { kind: "add_to_variable", variable: "__proto__" }] }] });
  fs.writeFileSync(file, JSON.stringify(level));

  const page = await pageFor(context, phone);
  await open(page, "names", project);
  assert.equal(await page.title(), name);
  assert.equal(await page.locator("canvas").getAttribute("aria-label"), name);
  assert.equal(await page.locator("img").count(), 0);
  await page.locator(".key", { hasText: name }).tap();
  await page.waitForFunction((key) => localStorage.getItem(key)?.includes("5"), `dabble:${name}`);
});

test("a damaged or incomplete upload says so", async () => {
  const folder = exportPage("damaged", path.join(samplesFolder, "pond"));
  const { page } = await newPage(browser);
  const expectMessage = async (name, damage, message) => {
    const script = path.join(folder, name);
    const text = fs.readFileSync(script, "latin1");
    fs.rmSync(script);
    if (damage) fs.writeFileSync(script, damage(text), "latin1");
    await page.goto(`${server.url}damaged/index.html`);
    await page.getByRole("alert").getByText(message).waitFor();
    fs.writeFileSync(script, text, "latin1");
  };
  await expectMessage("game.js", (text) => text.slice(0, 200) + "AAAAAAAA" + text.slice(208), /game\.js: \S+ damaged/);
  for (const name of ["game.js", "wasm.js", "runtime.js", "player.js"])
    for (const damage of [null, (text) => text.slice(0, 2000)])
      await expectMessage(name, damage, `${name}: missing or cut short`);
  await page.close();
});
