// Particles inside Godot, beside its own CPUParticles2D. `particles.gd` does the timing.

import fs from "node:fs";
import path from "node:path";
import { dabble, root, temporaryFolder } from "../browser/support.js";
import { commandFor, exportGame, importIntoGodot, requireEngine, resultsOf } from "../engines/support.js";

requireEngine("godot");

const pixelsPerUnit = 16;
const cloud = { instances: 1, particles: 100_000, canvas: [1280, 720], extents: [608, 328], side: 2 };
const torches = { instances: 200, particles: 30, canvas: [640, 360], extents: [4, 4], side: 2 };
const cases = [
  cloud, { ...cloud, side: 8 }, { ...cloud, particles: 1_000_000 },
  torches, { ...torches, moving: true }, { ...torches, canvas: [1280, 720] }, { ...torches, instances: 2000 },
  { ...torches, instances: 1, canvas: [1280, 720] },
  { ...cloud, storm: true }, { ...cloud, particles: 1_000_000, storm: true },
];

/** A closed room with twelve ledges, as in `particle_bench.cpp`. */
const walls = [
  ...[-1, 1].flatMap((side) => [[[0, 22 * side], [80, 1]], [[39.5 * side, 0], [1, 44]]]),
  ...Array.from({ length: 12 }, (_, i) => [[(i % 4) * 18 - 30 + (i >> 2) * 3, (i >> 2) * 12 - 14], [6, 1]]),
].map(([position, size], i) => ({ id: `wall${i}`, parent: "root", transform: { position, size }, collider: {} }));

/**
 * The particles are blended squares that live 1 to 2 seconds and accelerate. In a `storm` ours also
 * fall through turbulence and bounce, which Godot's cannot.
 */
function projectOf({ particles, canvas, extents, side, storm }) {
  const folder = path.join(temporaryFolder(), "project");
  dabble("new", folder);
  const write = (file, value) => {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), JSON.stringify(value));
  };
  const [x, y] = extents.map((pixels) => [-pixels / pixelsPerUnit, pixels / pixelsPerUnit]);
  write("project.dabble", { canvas, pixels_per_unit: pixelsPerUnit });
  write("sprites/square.json", { size: [side, side], bits: 32, frames: [{ width: side, height: side }],
                                 pixels: Array(side).fill("ffa030ff".repeat(side)) });
  write("prefabs/effect.json", { parts: [{ id: "root", emitters: [{
    spawn_rate: particles / 1.5, texture: ["square"], opacity: 0.5, duration: [1, 2], scale: side / pixelsPerUnit,
    position: { x, y }, speed: [0, 0.5], acceleration: [0, storm ? -4 : -0.25], collision: storm ? "bounce" : "none" }],
    ...storm && { force: { kind: "turbulence", radius: 1000 } } }, ...storm ? walls : []] });
  return folder;
}

const only = process.argv.slice(2).map(Number);
for (const each of cases.filter((_, i) => only.length === 0 || only.includes(i))) {
  const folder = exportGame("godot", projectOf(each));
  const [width, height] = each.canvas;
  fs.writeFileSync(path.join(folder, "case.json"), JSON.stringify({ moving: false, ...each }));
  fs.appendFileSync(path.join(folder, "project.godot"),
    `\n[display]\nwindow/size/viewport_width=${width}\nwindow/size/viewport_height=${height}\n`);
  fs.copyFileSync(path.join(root, "tests", "bench", "particles.gd"), path.join(folder, "particles.gd"));
  importIntoGodot(folder);
  const { step, view, frame, peer, bytes, alive } =
    resultsOf(...commandFor("godot", folder, "--fixed-fps", "60", "--script", "particles.gd"));
  const ms = (microseconds) => (microseconds / 1000).toFixed(2);
  console.log(`${each.instances} × ${each.particles} particles of ${each.side} px at ${width}×${height}` +
              `${each.moving ? ", moving" : ""}${each.storm ? ", in a storm" : ""} ` +
              `(${alive} alive): ${ms(frame)} ms, of which stepping ${ms(step)} and ` +
              `drawing and uploading ${ms(view)}; ${Math.round(bytes / 1024)} KiB uploaded. Godot's update: ${ms(peer)} ms`);
}
