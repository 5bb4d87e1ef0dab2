// Exports projects for the web, for its tests and its benchmark.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { dabble, program, root, skipSuite, temporaryFolder } from "./support.js";

if (!fs.existsSync(path.join(program, "../../share/dabble/web/runtime.wasm.gz")))
  skipSuite("the web player is not built. Run `./dev web`.");

export const samplesFolder = path.join(root, "resources", "samples");
export const samples = fs.readdirSync(samplesFolder);
/** Holds every page that is exported. */
export const site = temporaryFolder();

/** @param {string} file */
export function readJson(file) {
  return JSON.parse(fs.readFileSync(file, "utf8"));
}

/**
 * A copy of a sample that opens without its title, with some settings replaced.
 * @param {string} sample
 * @param {object} settings
 */
export function variantOf(sample, settings) {
  const folder = temporaryFolder();
  fs.cpSync(path.join(samplesFolder, sample), folder, { recursive: true });
  const file = path.join(folder, "project.dabble");
  fs.writeFileSync(file, JSON.stringify({ ...readJson(file), title_level: "", ...settings }));
  return folder;
}

/**
 * Writes `NAME.zip` in the site, and unpacks it there as `NAME`.
 * @param {string} name
 * @param {string} project
 */
export function exportPage(name, project = path.join(samplesFolder, name)) {
  const folder = path.join(site, name);
  if (!fs.existsSync(folder)) {
    dabble("export", project, "--format", "web", "-o", `${folder}.zip`);
    fs.mkdirSync(folder);
    execFileSync("cmake", ["-E", "tar", "xf", `${folder}.zip`], { cwd: folder });
  }
  return folder;
}
