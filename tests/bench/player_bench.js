// The exported programs' sizes, and the time from starting one to its first picture on the screen. The peer
// is LÖVE, with a game that only clears its window.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { findProgram, root, temporaryFolder } from "../browser/support.js";
import { exportProgram, run, sampleFolder, startDesktop, whyNotTested } from "../players/support.js";

const [width, height] = [1920, 1080];
const { env, screen, close } = await startDesktop(`${width}x${height}`);
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Whether the screen's middle row shows any colour. A bare window is black, white or grey. */
function showsPicture() {
  const row = Buffer.alloc(4 * width);
  const file = fs.openSync(screen);
  fs.readSync(file, row, 0, row.length, fs.fstatSync(file).size - row.length * height / 2);
  fs.closeSync(file);
  return new Uint32Array(row.buffer).some((pixel) => (pixel & 0xff) !== (pixel >> 16 & 0xff));
}

async function firstFrameOf(command, words, more = {}) {
  const times = [];
  for (let round = 0; round < 7; round++) {
    while (showsPicture()) await pause(20);
    const start = performance.now();
    const game = spawn(command, words, { env: { ...env, ...more }, stdio: "ignore" });
    while (!showsPicture()) await pause(2);
    times.push(performance.now() - start);
    game.kill("SIGKILL");
    await once(game, "exit");
    await pause(300);
  }
  const sorted = times.slice(1).sort((a, b) => a - b);
  return `${sorted[3].toFixed(0)} ms (${sorted[0].toFixed(0)} to ${sorted[5].toFixed(0)})`;
}

const tenfold = temporaryFolder();
fs.cpSync(sampleFolder("grotto"), tenfold, { recursive: true });
for (const kind of ["levels", "sprites"])
  for (const file of fs.readdirSync(path.join(tenfold, kind)))
    for (let copy = 1; copy < 10; copy++)
      fs.copyFileSync(path.join(tenfold, kind, file), path.join(tenfold, kind, `${copy}_${file}`));
const projects = [...fs.readdirSync(path.join(root, "resources/samples")).map((name) => [name, sampleFolder(name)]),
                  ["grotto ten times", tenfold]];

for (const system of ["linux", "windows"].filter((name) => !whyNotTested(name))) {
  if (system === "windows") {
    // Windows itself is running before a game starts.
    run("wine", ["wineboot"], { env, stdio: "ignore" });
    spawn("wine", ["cmd"], { env, stdio: ["pipe", "ignore", "ignore"] });
  }
  for (const [name, project] of projects) {
    const { file, zip } = exportProgram(system, project);
    const time = await (system === "windows" ? firstFrameOf("wine", [file]) : firstFrameOf(file, []));
    console.log(`${system} ${name}: ${fs.statSync(file).size} bytes, ${fs.statSync(zip).size} zipped; first frame ${time}`);
  }
  if (system === "windows") run("wineserver", ["--kill"], { env });
}
if (findProgram("love")) {
  const game = temporaryFolder();
  fs.writeFileSync(path.join(game, "main.lua"), "function love.draw() love.graphics.clear(0, 0, 1) end");
  console.log(`LÖVE: first frame ${await firstFrameOf("love", [game], { ALSOFT_DRIVERS: "null" })}`);
}
close();
