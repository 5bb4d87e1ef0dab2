// What each of the three browsers must do with a web export. The game is in an iframe of a phone's size,
// since a browser's own window cannot be made so small.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { overlap } from "../../app/web/page/layout.js";
import { eventually, luaGame, mapGame, mapReplay, run } from "../players/support.js";
import { dabble, root, serve } from "./support.js";
import { exportPage, readJson, samplesFolder, site, variantOf } from "./web_pages.js";
import { openBrowser, pixelRatio } from "./webdriver.js";

const upright = [390, 844];
const sideways = [844, 390];

export async function testBrowser(name) {
  const { send, evaluate, close, desktop } = await openBrowser(name);
  const server = await serve(site);
  after(async () => {
    await close();
    server.close();
  });
  fs.writeFileSync(path.join(site, "phone.html"), '<!doctype html><body style="margin: 0"><iframe style="border: 0"></iframe>');

  const waitFor = (call, ...args) => eventually(() => evaluate(call, ...args), call);
  const stateOf = () => evaluate(() => frames[0].dabble.state());
  const passTicks = async (count) => waitFor((then) => frames[0].dabble.state().tick > then, (await stateOf()).tick + count);
  const resize = (size) => evaluate(([width, height]) => void Object.assign(document.querySelector("iframe"), { width, height }), size);
  const boxesOf = (selector) => evaluate((wanted) => [...frames[0].document.querySelectorAll(wanted)].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x, y, width, height };
  }).filter(({ width }) => width > 0), selector);

  async function open(page, project, size = sideways) {
    exportPage(page, project);
    await send("POST", "/url", { url: `${server.url}phone.html` });
    await resize(size);
    await evaluate((url) => void (document.querySelector("iframe").src = url), `${page}/index.html`);
    await waitFor(() => frames[0].dabble !== undefined);
  }

  const fingers = new Map();
  /** Puts a finger down on a part of the page, at a share of its width; or, without a part, lifts it. */
  async function touch(finger, selector, across = 0.5) {
    const [box] = selector ? await boxesOf(selector) : [];
    if (box) fingers.set(finger, { x: Math.round(box.x + across * box.width), y: Math.round(box.y + box.height / 2) });
    const at = fingers.get(finger);
    // WebKit's driver has no touch screen, so there the page is sent the events that one would cause.
    if (name === "webkit")
      return evaluate((type, pointerId, { x, y }) => void frames[0].document.elementFromPoint(x, y).dispatchEvent(
        new frames[0].PointerEvent(type, { pointerId, pointerType: "touch", clientX: x, clientY: y, bubbles: true })),
      box ? "pointerdown" : "pointerup", finger + 2, at);
    if (name === "chromium") {
      if (!box) fingers.delete(finger);
      const touchPoints = box ? [...fingers].map(([id, place]) => ({ id, ...place })) : [{ id: finger, ...at }];
      return send("POST", "/goog/cdp/execute",
                  { cmd: "Input.dispatchTouchEvent", params: { type: box ? "touchStart" : "touchEnd", touchPoints } });
    }
    const actions = box ? [{ type: "pointerMove", ...at }, { type: "pointerDown", button: 0 }] : [{ type: "pointerUp", button: 0 }];
    return send("POST", "/actions", { actions: [{ type: "pointer", id: `finger ${finger}`, parameters: { pointerType: "touch" }, actions }] });
  }

  async function tap(selector) {
    await touch(9, selector);
    await touch(9);
    await passTicks(2);
  }

  const click = () => send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions: [
    { type: "pointerMove", x: 20, y: 200 }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }] }] });
  const key = (type, value) => send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions: [{ type, value }] }] });

  for (const { sample, replay, ticks, hash } of readJson(path.join(root, "tests/fixtures/replay_hashes.json")))
    test(`${sample}'s replay has the editor's hash`, async (context) => {
      const text = fs.readFileSync(path.join(samplesFolder, sample, "replays", `${replay}.json`), "utf8");
      const play = async () => {
        await open(sample);
        return evaluate((json, count) => frames[0].dabble.engine.hashOfReplay(json, count), text, ticks);
      };
      // WebKit 2.50 very rarely traps in a replay that it plays well at other times, for no known cause.
      // A replay is deterministic, so a fault in the game would trap again.
      const again = (error) => {
        if (name !== "webkit" || !/Out of bounds memory access/.test(error.message)) throw error;
        context.diagnostic(`Played again after: ${error.message}`);
        return play();
      };
      assert.equal(await play().catch(again), hash);
    });

  test("a walk over tile shapes into the next level ends as in the editor", async () => {
    await open("maps", mapGame);
    assert.equal(await evaluate((json) => frames[0].dabble.engine.hashOfReplay(json, 200), fs.readFileSync(mapReplay, "utf8")),
                 JSON.parse(dabble("simulate", mapGame, "--ticks", "200", "--replay", mapReplay)).hash);
  });

  test("Lua computes and fails as in the editor, and a finger drops what it held", async () => {
    await open("lua", luaGame);
    // Early on, a browser still interprets the code that catches an error.
    await assert.rejects(evaluate(() => frames[0].dabble.engine.hashOfReplay("{", 1)), /syntax error/);
    assert.equal(await evaluate(() => frames[0].dabble.engine.hashOfReplay("{}", 300)),
                 JSON.parse(dabble("simulate", luaGame, "--ticks", "300")).hash);
    const [canvas] = await boxesOf("canvas");
    const at = (x) => ({ type: "pointerMove", x: Math.round(canvas.x + canvas.width * (0.5 + x / 20)), y: Math.round(canvas.y + canvas.height / 2) });
    const pause = { type: "pause", duration: 150 };
    await send("POST", "/actions", { actions: [{ type: "pointer", id: "dragger", parameters: { pointerType: name === "webkit" ? "mouse" : "touch" },
      actions: [at(1), { type: "pointerDown", button: 0 }, pause, at(4), pause, { type: "pointerUp", button: 0 }] }] });
    await waitFor(() => Math.abs(frames[0].dabble.state().variables.x - 3) < 0.2);
  });

  test("a game with music runs before and after sound is allowed, and answers keys", async () => {
    await open("dance");
    await passTicks(30);
    await click();
    await key("keyDown", " ");
    await key("keyUp", " ");
    await waitFor(() => frames[0].dabble.state().level === "club");
    await passTicks(120);
  });

  // Headless Chromium takes no keys from the X server.
  if (name !== "chromium")
    test("a French keyboard moves by place", async () => {
      await open("diving", variantOf("cove", {}));
      await click();
      const xdotool = (...words) => run("xdotool", words, { env: desktop.env });
      xdotool("mousemove", "400", "600", "key", "Shift_L");
      run("setxkbmap", ["fr"], { env: desktop.env });
      const [[start]] = (await stateOf()).players;
      xdotool("keydown", "q");
      await waitFor((from) => frames[0].dabble.state().players[0][0] < from - 0.5, start);
      xdotool("keyup", "q");
      run("setxkbmap", ["us"], { env: desktop.env });
      assert.equal(await evaluate(() => frames[0].dabble.engine.labelOf("A")), "Q");
    });

  test("the picture fits again as a phone is turned, and no control covers it", async () => {
    await open("shore", variantOf("grotto", {}), upright);
    await tap("canvas");
    for (const size of [upright, sideways, upright]) {
      await resize(size);
      const zoom = Math.floor(Math.min(size[0] * pixelRatio / 320, size[1] * pixelRatio / 180));
      await eventually(async () => (await boxesOf("canvas"))[0].width === 320 * zoom / pixelRatio, "the picture to fit");
      const parts = await boxesOf("canvas, #pad, .key, button");
      assert.ok(parts.length >= 6, `${parts.length} parts`);
      for (const part of parts) {
        assert.ok(overlap(part, { x: 0, y: 0, width: size[0], height: size[1] }) > part.width * part.height - 1);
        assert.ok(parts.every((other) => other === part || overlap(part, other) === 0));
      }
    }
  });

  for (const size of [upright, sideways])
    test(`at ${size.join(" by ")}, three fingers walk, jump and mute at once`, async () => {
      await open("shore", variantOf("grotto", {}), size);
      await tap("canvas");
      await passTicks(60);
      const [[x, y]] = (await stateOf()).players;
      await evaluate(() => {
        window.highest = -Infinity;
        setInterval(() => (window.highest = Math.max(window.highest, frames[0].dabble.state().players[0][1])), 10);
        // A press on a button whose sound is still locked only unlocks it.
        frames[0].dabble.sound.isLocked = () => false;
        frames[0].dabble.sound.setMuted(false);
      });
      await touch(0, "#pad", 0.9);
      await touch(1, "[data-action=jump]");
      await waitFor((left, floor) => frames[0].dabble.state().players[0][0] > left + 1 && window.highest > floor + 0.5, x, y);
      await tap("#mute");
      assert.equal((await boxesOf("#right.held, .key.held, #mute[aria-pressed=false]")).length, 3);
      await touch(1);
      await touch(0);
      await eventually(async () => (await boxesOf(".held")).length === 0, "the fingers to lift");
      await open("shore");
      assert.equal(await evaluate(() => frames[0].dabble.sound.muted), true);
    });

  test("a menu answers a finger, and Continue outlasts the page", async () => {
    // The title's items are Continue, New game and Options, 19 pixels apart.
    const choose = async (item) => {
      const [canvas] = await boxesOf("canvas");
      const at = { x: Math.round(canvas.x + canvas.width / 2), y: Math.round(canvas.y + canvas.height * (83 + 19 * item) / 180) };
      await send("POST", "/actions", { actions: [{ type: "pointer", id: "chooser", parameters: { pointerType: name === "webkit" ? "mouse" : "touch" },
        actions: [{ type: "pointerMove", ...at }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }] }] });
      await passTicks(30);
      return (await stateOf()).level;
    };
    await open("lighthouse");
    assert.deepEqual([await choose(0), await choose(1)], ["title", "cliffs"]);
    await open("lighthouse");
    assert.equal(await choose(0), "cliffs");
  });

  test("saved variables outlast the page", async () => {
    await open("saving", variantOf("dance", { title_level: "calibrate" }), upright);
    await tap("canvas");
    while ((await stateOf()).variables.latency === 0) await tap("[data-action=lane_1]");
    await passTicks(30);
    const { latency } = (await stateOf()).variables;
    await open("saving");
    assert.equal((await stateOf()).variables.latency, latency);
  });
}
