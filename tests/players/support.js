// What the tests and the benchmark of the exported programs share.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { dabble, findProgram, program, root, temporaryFolder } from "../browser/support.js";

export const sampleFolder = (name) => path.join(root, "resources", "samples", name);
export const run = (command, words, options) =>
  execFileSync(command, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28, ...options });

/** Why a system's program cannot be tested here, or false. */
export function whyNotTested(system) {
  if (!fs.existsSync(path.join(program, "../../share/dabble", system, "licences.txt")))
    return `needs \`./dev players ${system}\``;
  const lacking = ["unzip", "Xvfb", "xdotool", "setxkbmap", "xwininfo", ...(system === "windows" ? ["wine", "wrestool"] : [])]
    .find((name) => !findProgram(name));
  return lacking !== undefined && `needs ${lacking}`;
}

/** Exports and unpacks a project. */
export function exportProgram(system, project) {
  const folder = temporaryFolder();
  const zip = path.join(temporaryFolder(), "game.zip");
  dabble("export", project, "--format", system, "-o", zip);
  run("unzip", ["-q", zip, "-d", folder], { env: { ...process.env, LC_ALL: "C.UTF-8" } });
  const names = fs.readdirSync(folder);
  return { zip, names, file: path.join(folder, names.find((name) => name !== "licences.txt")) };
}

/** Starts an X server, and gives the environment of a new user who sits at it. `screen` is a file of its pixels. */
export async function startDesktop(size = "1280x800") {
  const home = temporaryFolder();
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", `${size}x24`, "-noreset", "-fbdir", home],
                       { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  const env = {
    PATH: process.env.PATH, DISPLAY: `:${String(number).trim()}`, HOME: home, XDG_RUNTIME_DIR: home, LANG: "C.UTF-8",
    WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=",
  };
  return { env, home, screen: path.join(home, "Xvfb_screen0"), close: () => server.kill() };
}

/** Waits until `check` gives something, and returns that. */
export async function eventually(check, what) {
  for (const end = Date.now() + 90_000; Date.now() < end;) {
    const result = await check();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`Waited in vain for ${what ?? check}`);
}

/** A project with a card to drag, and with Lua that would show any difference between systems. */
export const luaGame = path.join(root, "tests/players/lua_game");

/** A world of two levels with auto-layers and tile shapes, and a replay that crosses it. */
export const mapGame = path.join(root, "tests/fixtures/format-2-maps/project");
export const mapReplay = path.join(mapGame, "replays/cross.json");
