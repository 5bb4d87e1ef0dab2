import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { root, temporaryFolder } from "../browser/support.js";
import { luaGame } from "../players/support.js";
import { expectClick, expectDrag, expectSample, expectScreenshot, expectViews, shownSamples, spiderHeight } from "./expectations.js";
import { addGodotScript, commandFor, exportGame, here, importIntoGodot, litPool, render, requireEngine, resultsOf,
         sampleFolder } from "./support.js";

requireEngine("godot");

function run(project, script, options) {
  const folder = exportGame("godot", project, options);
  const words = addGodotScript(folder, script);
  render(folder, project, "--tick", "90");
  return resultsOf(...commandFor("godot", folder, "--fixed-fps", "60", ...words));
}

for (const name of shownSamples)
  test(`the window shows ${name} as dabble render does`, () =>
    expectScreenshot(sampleFolder(name), run(sampleFolder(name), "screenshot")));

test("the starter passes clicks on, and an instance keeps its values while it has no world", () => {
  const results = run(sampleFolder("pond"), "click");
  expectClick(results);
  assert.deepEqual([results.early, results.alone, results.joined], [[7, 3, null], true, [7, 3, null]]);
});

test("the starter drags, and a variable holds an entity", () => expectDrag(run(luaGame, "drag")));

test("light and refraction reach what Godot draws", () => expectViews(run(litPool(), "views")));

test("the sample's player floats, and its spider walks on its tiles and its static body", () => {
  const results = run(sampleFolder("marsh"), "sample", { sample: true });
  expectSample(results);
  assert.ok(Math.abs(results.ledge - spiderHeight) < 1.5, `${results.ledge}`);
  // Godot's y and angles are the other way, and two mirrorings cancel.
  assert.deepEqual(results.poses, [[2, -3, -0.5, false], [2, -3, 1, true], [2, -3, -0.25, false], [2, -3, -0.25, true]]);
  assert.equal(results.strays, 0); // Applying overrides starts no other particles.
  assert.ok(results.fallen > 300);
});

test("every script has static types, and none of Godot's usual warnings", () => {
  for (const sample of [false, true]) {
    const folder = exportGame("godot", sampleFolder("marsh"), { sample });
    const warnings = ["untyped_declaration", "unused_variable", "unused_parameter", "unused_local_constant",
      "shadowed_variable", "shadowed_variable_base_class", "shadowed_global_identifier", "unreachable_code",
      "integer_division", "narrowing_conversion", "incompatible_ternary", "standalone_expression", "confusable_local_declaration"];
    fs.appendFileSync(path.join(folder, "project.godot"),
      `\n[debug]\ngdscript/warnings/directory_rules={}\n${warnings.map((name) => `gdscript/warnings/${name}=2\n`).join("")}`);
    importIntoGodot(folder);
    const scripts = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".gd"));
    assert.ok(scripts.length > 8);
    for (const script of scripts) resultsOf(...commandFor("godot", folder, "--headless", "--check-only", "--script", script));
  }
});

test("a game that Godot has packed holds the bundle", () => {
  const folder = exportGame("godot", sampleFolder("cove"));
  fs.writeFileSync(path.join(folder, "export_presets.cfg"), `[preset.0]
name="Linux"\nplatform="Linux"\nexport_filter="all_resources"\ninclude_filter=""\nexclude_filter=""\nrunnable=true
[preset.0.options]\nbinary_format/architecture="x86_64"\n`);
  importIntoGodot(folder);
  const pack = path.join(temporaryFolder(), "game.zip");
  resultsOf(...commandFor("godot", folder, "--headless", "--export-pack", "Linux", pack));
  assert.match(execFileSync("cmake", ["-E", "tar", "tf", pack], { encoding: "utf8" }), /addons\/dabble\/game\.tres/);
});

test("our declarations agree with Godot's header", () => {
  const folder = temporaryFolder();
  execFileSync("godot", ["--headless", "--dump-gdextension-interface", "--dump-extension-api"], { cwd: folder, stdio: "ignore" });
  const header = fs.readFileSync(path.join(folder, "gdextension_interface.h"), "utf8");
  const types = [...header.matchAll(/@name (\w+)[^]*?\(\*(GDExtensionInterface\w+)\)/g)];
  const classes = JSON.parse(fs.readFileSync(path.join(folder, "extension_api.json"), "utf8")).builtin_classes;
  for (const array of ["Array", "PackedByteArray", "PackedVector2Array"]) {
    const hashOf = (method) => classes.find(({ name }) => name === array).methods.find(({ name }) => name === method).hash;
    execFileSync("c++", ["-std=c++20", "-fsyntax-only", `-I${root}`, `-I${folder}`, `-DSIZE_HASH=${hashOf("size")}`,
      `-DRESIZE_HASH=${hashOf("resize")}`, ...types.map(([, name, type]) => `-DTYPE_OF_${name}=${type}`),
      path.join(here, "godot", "interface_check.cpp")]);
  }
});
