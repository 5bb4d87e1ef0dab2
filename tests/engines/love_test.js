import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { temporaryFolder } from "../browser/support.js";
import { luaGame } from "../players/support.js";
import { expectClick, expectDrag, expectSample, expectScreenshot, expectViews, shownSamples } from "./expectations.js";
import { addLoveScript, commandFor, exportGame, litPool, render, requireEngine, resultsOf, sampleFolder } from "./support.js";

requireEngine("love");

function gameWith(project, script, options) {
  const folder = exportGame("love", project, options);
  render(folder, project, "--tick", "90");
  addLoveScript(folder, script);
  return folder;
}

const run = (game) => resultsOf(...commandFor("love", game));

for (const name of shownSamples)
  test(`the window shows ${name} as dabble render does`, () =>
    expectScreenshot(sampleFolder(name), run(gameWith(sampleFolder(name), "screenshot"))));

test("a .love file plays the same, and has no live link", () => {
  const folder = gameWith(sampleFolder("cove"), "screenshot");
  const packed = path.join(temporaryFolder(), "game.love");
  execFileSync("cmake", ["-E", "tar", "cf", packed, "--format=zip", ...fs.readdirSync(folder)], { cwd: folder });
  const results = run(packed);
  expectScreenshot(sampleFolder("cove"), results);
  assert.deepEqual([results.linked, run(folder).linked], [false, true]);
});

test("the starter passes clicks on, and each mistake is named at the game's own line", () => {
  const results = run(gameWith(sampleFolder("pond"), "click"));
  expectClick(results);
  ['no event "splashed"', 'no option "lifeTime"', "x must be a number", "is -5 by 5", "but is 255", '"x"', "is missing"]
    .forEach((words, i) => assert.match(results.errors[i], new RegExp(`^script.lua:\\d+: (?!dabble_).*${words}`)));
});

test("the starter drags, and a variable holds an entity", () => expectDrag(run(gameWith(luaGame, "drag"))));

test("light and refraction reach what LÖVE draws", () => expectViews(run(gameWith(litPool(), "views"))));

test("the sample's player floats, and its spider walks on its ground", () => {
  const results = run(gameWith(sampleFolder("marsh"), "sample", { sample: true }));
  expectSample(results);
  assert.match(results.error, /this entity has been removed/);
});
