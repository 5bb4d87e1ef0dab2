// The web player's page. An export adds the scripts that hold the core and the game.

import { bytesOf, gunzipped } from "./archive.js";
import { element } from "./elements.js";
import { Engine } from "./engine.js";
import { readGamepads } from "./gamepads.js";
import { listenToKeys, preventScrolling } from "./keyboard.js";
import { Progress } from "./progress.js";
import { Screen } from "./screen.js";
import { openSound } from "./sound.js";
import { TouchControls } from "./touch.js";

/**
 * @typedef {object} Player What the page offers as `window.dabble`.
 * @property {Engine["state"]} state
 * @property {Engine} engine
 * @property {Screen} screen
 * @property {import("./sound.js").Sound | null} sound
 *
 * @typedef {object} Globals
 * @property {(options: {wasmBinary: Uint8Array}) => Promise<import("../library.js").Runtime>} [dabbleRuntime]
 * @property {string} [dabbleWasm] A gzip file, as base64.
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
  const wasmBinary = await gunzipped("wasm.js", bytesOf("wasm.js", globals.dabbleWasm));
  const bundle = bytesOf("game.js", globals.dabbleBundle);
  delete globals.dabbleWasm;
  delete globals.dabbleBundle;
  return new Engine(await dabbleRuntime({ wasmBinary }), bundle, progress.text);
}

async function play() {
  // These listen from the start, so that a click during loading counts and no key scrolls.
  preventScrolling();
  const sound = openSound();
  addEventListener("pointerdown", () => focus());
  addEventListener("contextmenu", (event) => event.target !== element("message") && event.preventDefault());
  // A button that kept the focus would take Enter from the game.
  element("tools").addEventListener("mousedown", (event) => event.preventDefault());

  const progress = new Progress(document.documentElement.dataset.progress ?? "");
  const engine = await loadEngine(progress);
  const touch = new TouchControls(engine);
  const screen = new Screen(engine, touch);
  listenToKeys(engine, () => touch.bind());
  // A hidden tab gets no frames, and the time that it was away is not made up.
  document.addEventListener("visibilitychange", () => engine.startClock(performance.now()));
  let boundVersion = 0;

  /** @param {number} now */
  const advance = (now) => {
    const { ticks, controlsVersion, hasProgress } = engine.advance(now, readGamepads());
    progress.merge(engine, hasProgress);
    const heardAt = sound?.feed(engine) ?? NaN;
    if (!sound?.isRunning()) engine.dropSound();
    if (Number.isFinite(heardAt)) engine.followSound(heardAt);
    if (controlsVersion !== boundVersion) touch.bind();
    boundVersion = controlsVersion;
    screen.fit();
    if (ticks > 0) screen.draw();
  };

  screen.fit();
  screen.draw();
  element("message").hidden = true;
  globals.dabble = { state: () => engine.state(), engine, screen, sound };
  engine.startClock(performance.now());
  for (;;) advance(await new Promise(requestAnimationFrame));
}

document.body.dataset.started = ""; // Without it, index.html reports that this script failed.
play().catch(showError);
