// follow.js ENGINE PROJECT: plays the level "spring" in the engine until standard input ends, and
// prints the spawn rate of its fountain whenever that changes. `live_engines_test` reads it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { addGodotScript, addLoveScript, commandFor, exportGame, openPhaser, requireEngine } from "./support.js";

const [engine, project] = process.argv.slice(2);
requireEngine(engine);
const folder = exportGame(engine, project, { sample: true });
const ended = once(process.stdin.resume(), "end");

if (engine === "phaser") {
  const { page, close } = await openPhaser(folder);
  page.on("console", (message) => console.log(message.text()));
  await page.evaluate(() => {
    const fountain = window.world.start("fountain", 0, 0);
    let known;
    window.world.scene.events.on("render", () => {
      const rate = fountain.get("emitters.0.spawn_rate");
      if (rate !== known) console.log(`rate ${(known = rate)}`);
    });
  });
  await ended;
  await close();
} else {
  if (engine === "love") addLoveScript(folder, "follow");
  const [command, words, options] = commandFor(engine, folder, ...(engine === "godot" ? addGodotScript(folder, "follow") : []));
  const game = spawn(command, words, { ...options, detached: true, stdio: ["ignore", "inherit", "inherit"] });
  await Promise.race([ended, once(game, "exit")]);
  if (game.exitCode === null) process.kill(-game.pid);
  process.stdin.destroy();
}
