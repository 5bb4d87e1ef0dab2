// The web player's page. An export adds the scripts that hold the core and the game.

import { bytesOf, unzipped } from "./archive.js";
import { Clock, tickLength } from "./clock.js";
import { element } from "./elements.js";
import { Engine } from "./engine.js";
import { readGamepads } from "./gamepads.js";
import { Keyboard } from "./keyboard.js";
import { Progress } from "./progress.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { Strokes } from "./strokes.js";
import { TouchControls } from "./touch.js";

/**
 * @typedef {object} Player What the page offers as `window.dabble`.
 * @property {Engine["state"]} state
 * @property {Engine} engine
 * @property {Screen} screen
 * @property {Sound} sound
 *
 * @typedef {object} Globals
 * @property {(options: {wasmBinary: Uint8Array}) => Promise<import("../library.js").Runtime>} [dabbleRuntime]
 * @property {string} [dabbleWasm] A zip archive, as base64.
 * @property {string} [dabbleBundle] Another.
 * @property {Player} [dabble]
 */

const globals = /** @type {Window & Globals} */ (/** @type {unknown} */ (window));

/** @param {unknown} error */
function showError(error) {
  const cause = error instanceof Error ? error.message : error;
  element("message").textContent = `This game cannot be played.\n\n${cause}`;
  element("message").hidden = false;
  console.error(error);
}

/** @param {Progress} progress */
async function loadEngine(progress) {
  if (!("DecompressionStream" in window)) throw new Error("It needs a newer browser.");
  const { dabbleRuntime } = globals;
  if (!dabbleRuntime) throw new Error("runtime.js: missing or cut short");
  const wasmBinary = await unzipped("wasm.js", bytesOf("wasm.js", globals.dabbleWasm));
  const bundle = bytesOf("game.js", globals.dabbleBundle);
  delete globals.dabbleWasm;
  delete globals.dabbleBundle;
  return new Engine(await dabbleRuntime({ wasmBinary }), bundle, progress.news());
}

async function play() {
  // These listen from the start, so that a click during loading counts and no key scrolls.
  const strokes = new Strokes();
  const keyboard = new Keyboard(strokes);
  const touch = new TouchControls(strokes);
  const sound = new Sound();
  addEventListener("pointerdown", () => focus());
  addEventListener("contextmenu", (event) => event.target !== element("message") && event.preventDefault());
  // A button that kept the focus would take Enter from the game.
  element("tools").addEventListener("mousedown", (event) => event.preventDefault());

  const progress = new Progress(document.documentElement.dataset.progress ?? "");
  const engine = await loadEngine(progress);
  const screen = new Screen(engine);
  const clock = new Clock();
  const bind = () => {
    const controls = engine.controls();
    keyboard.bind(controls.bindings);
    touch.bind(controls.bindings);
    return controls;
  };
  let controls = bind();
  progress.keep(engine.progress());

  /** @param {number} now */
  const advance = (now) => {
    const news = progress.news();
    if (news.length > 0) {
      engine.restore(news);
      progress.keep(engine.progress());
    }
    const ticks = clock.takeTicks(now);
    for (const end of ticks) {
      // A rhythm has each press in the tick that it came in. Other games want it as soon as can be.
      const input = controls.timed ? strokes.takeBetween(end - tickLength, end) : strokes.take();
      for (const action of readGamepads(controls.bindings)) input.held.add(action);
      if (engine.step(input)) controls = bind();
    }
    clock.follow(sound.feed(engine));
    if (ticks.length === 0) return;
    screen.draw();
    progress.keep(engine.progress());
  };

  screen.draw();
  element("message").hidden = true;
  globals.dabble = { state: () => engine.state(), engine, screen, sound };
  clock.due = performance.now();
  for (;;) advance(await new Promise(requestAnimationFrame));
}

document.body.dataset.started = ""; // Without it, index.html reports that this script failed.
play().catch(showError);
