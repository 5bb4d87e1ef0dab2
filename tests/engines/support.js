// What the tests of the engines' adapters share.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { dabble, findProgram, launchBrowser, modules, newPage, program, root, serve, skipSuite,
         temporaryFolder } from "../browser/support.js";

export const here = path.join(root, "tests", "engines");
export const sampleFolder = (name) => path.join(root, "resources", "samples", name);

const needs = {
  godot: { file: "libdabble_godot.so", programs: ["godot", "xvfb-run"] },
  love: { file: "libdabble.so", programs: ["love", "xvfb-run"] },
  phaser: { file: "runtime.wasm", programs: [] },
};

/** Skips the suite unless the engine and its adapter are there. */
export function requireEngine(engine) {
  if (!fs.existsSync(path.join(program, "../../share/dabble/engines", engine, "adapter", needs[engine].file)))
    skipSuite("the adapter is not built. Run `./dev players`.");
  for (const name of needs[engine].programs) if (!findProgram(name)) skipSuite(`${name} is not on the PATH.`);
}

/** Exports into an empty folder, or with `sample` into a copy of the engine's sample game. */
export function exportGame(engine, project, { sample = false } = {}) {
  const folder = temporaryFolder();
  if (sample) fs.cpSync(path.join(root, "app", "engines", engine, "sample"), folder, { recursive: true });
  dabble("export", project, "--format", engine, "-o", folder);
  if (engine === "phaser") fs.symlinkSync(modules, path.join(folder, "node_modules"));
  return folder;
}

/** Writes `expected.png` into the folder. */
export function render(folder, project, ...options) {
  dabble("render", project, ...options, "-o", path.join(folder, "expected.png"));
}

/** A project whose one level is rain on water, a lamp, and a sprite of the pond sample's under them. */
export function litPool() {
  const folder = temporaryFolder();
  fs.cpSync(sampleFolder("pond"), folder, { recursive: true });
  for (const name of ["levels", "replays"]) fs.rmSync(path.join(folder, name), { recursive: true, force: true });
  fs.mkdirSync(path.join(folder, "levels"));
  fs.writeFileSync(path.join(folder, "project.dabble"), "{}");
  const stripe = (i) => ({ id: `stripe_${i}`, collider: {}, transform: { position: [i - 6, 0], size: [0.5, 9] } });
  fs.writeFileSync(path.join(folder, "levels", "main.json"), JSON.stringify({
    background: "ffffffff", ambient: "406080ff",
    entities: [...Array.from({ length: 13 }, (_, i) => stripe(i)),
      { id: "lamp", transform: { position: [3, 2] }, light: { glow: 0 } },
      { id: "pool", transform: { size: [14, 8], z: 2 }, ripples: { rain: 1, refraction: 1, collider_shores: false } }] }));
  for (const name of ["prefabs", "songs"]) fs.rmSync(path.join(folder, name), { recursive: true, force: true });
  return folder;
}

/** The command that runs a game of a native engine on a screen of its own. */
export function commandFor(engine, folder, ...more) {
  const words = engine === "love" ? ["love", folder]
    : ["godot", "--path", folder, "--rendering-driver", "opengl3", "--audio-driver", "Dummy"];
  const home = temporaryFolder();
  return ["xvfb-run", ["-a", ...words, ...more],
          { env: { ...process.env, ALSOFT_DRIVERS: "null", XDG_DATA_HOME: home, XDG_CONFIG_HOME: home } }];
}

/** Runs it to its end, and returns the lines of a name and a value that it printed after `result`. */
export function resultsOf(command, words, options) {
  const { stdout, stderr, status } = spawnSync(command, words, { ...options, encoding: "utf8", timeout: 200_000 });
  if (status !== 0 || /ERROR|Error:/.test(stdout + stderr)) throw new Error(`${status}\n${stdout}\n${stderr}`);
  return Object.fromEntries([...stdout.matchAll(/^result (\S+) (.*)$/gm)].map(([, name, value]) => [name, JSON.parse(value)]));
}

/** Has a LÖVE game run `love/SCRIPT.lua` after its own main.lua. */
export function addLoveScript(folder, script) {
  fs.copyFileSync(path.join(here, "love", `${script}.lua`), path.join(folder, "script.lua"));
  fs.copyFileSync(path.join(here, "love", "watch.lua"), path.join(folder, "watch.lua"));
  const main = path.join(folder, "main.lua");
  fs.writeFileSync(main, `require("watch")\n${fs.readFileSync(main, "utf8")}\nrequire("script")\n`);
}

/** Returns the arguments that have Godot run `godot/SCRIPT.gd` in place of the game's main loop. */
export function addGodotScript(folder, script) {
  for (const name of [script, "checks"]) fs.copyFileSync(path.join(here, "godot", `${name}.gd`), path.join(folder, `${name}.gd`));
  importIntoGodot(folder);
  return ["--script", `${script}.gd`];
}

/** Lists the extension before importing, since a headless Godot that finds a new extension can crash as it quits. */
export function importIntoGodot(folder) {
  fs.mkdirSync(path.join(folder, ".godot"), { recursive: true });
  fs.writeFileSync(path.join(folder, ".godot", "extension_list.cfg"), "res://addons/dabble/dabble.gdextension\n");
  resultsOf(...commandFor("godot", folder, "--headless", "--import"));
}

/** Opens a Phaser game. `main` is then its module in the page. */
export async function openPhaser(folder) {
  const [browser, server] = await Promise.all([launchBrowser({ webgl: true }), serve(folder)]);
  const { page, errors } = await newPage(browser, { viewport: { width: 320, height: 180 } });
  // Keeps each world that the game makes.
  await page.route("**/main.js", async (route) => route.fulfill({
    contentType: "text/javascript",
    body: fs.readFileSync(path.join(folder, "main.js"), "utf8").replace("const world = ", "const world = window.world = ") }));
  await page.goto(`${server.url}index.html`);
  await page.waitForFunction(() => window.world?.views.size > 0);
  return { page, errors, close: async () => { await browser.close(); server.close(); } };
}
