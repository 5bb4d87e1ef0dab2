// The Linux and Windows exports, run as their players would run them.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { after, describe, test } from "node:test";
import { dabble, mostBytes, root, skipSuite, temporaryFolder } from "../browser/support.js";
import { eventually, exportProgram, luaGame, mapGame, mapReplay, run, sampleFolder, startDesktop, whyNotTested } from "./support.js";

if (whyNotTested("linux") && whyNotTested("windows")) skipSuite(whyNotTested("linux"));
const { env, home, close } = await startDesktop();
after(() => {
  if (!whyNotTested("windows")) spawnSync("wineserver", ["--kill"], { env });
  close();
});

const title = "Bob's <Fish>: 魚?";

/** A game that counts, in saved variables, how often each direction is pressed. */
function countingGame() {
  const folder = path.join(temporaryFolder(), "game");
  dabble("new", folder);
  const ways = ["up", "left"];
  fs.writeFileSync(path.join(folder, "project.dabble"), JSON.stringify(
    { name: title, id: "counter", variables: ways.map((name) => ({ name, saved: true })) }));
  fs.writeFileSync(path.join(folder, "levels", "main.json"), JSON.stringify({ entities: [{ id: "counter", rules:
    ways.map((action) => ({ when: "input_action", action, actions: [{ kind: "add_to_variable", variable: action }] })) }] }));
  return folder;
}

/** The id of a window whose title begins so, once there is one. */
const windowTitled = (start) => eventually(
  () => spawnSync("xwininfo", ["-root", "-tree"], { env, encoding: "utf8" }).stdout.split("\n")
    .map((line) => line.trim().split(' "'))
    .find(([id, name]) => name?.startsWith(start) &&
      spawnSync("xwininfo", ["-id", id], { env, encoding: "utf8" }).stdout.includes("IsViewable"))?.[0],
  `the window ${start}`);

for (const system of ["linux", "windows"]) {
  const commandOf = (file, words) => (system === "windows" ? ["wine", [file, ...words]] : [file, words]);
  const call = (file, ...words) => spawnSync(...commandOf(file, words), { env, encoding: "utf8" });
  const start = (context, file) => {
    const game = spawn(...commandOf(file, []), { env, stdio: "ignore" });
    context.after(() => game.kill());
    return game;
  };

  const savedBy = (id) => {
    const folder = system === "linux" ? path.join(home, ".local/share/Dabble/games")
      : path.join(home, ".wine/drive_c/users", run("id", ["-un"]).trim(), "AppData/Roaming/Dabble/games");
    return Object.fromEntries((fs.existsSync(folder) ? fs.readdirSync(folder) : [])
      .filter((name) => name.startsWith(`${id}-`) && name.endsWith(".json"))
      .flatMap((name) => JSON.parse(fs.readFileSync(path.join(folder, name)))));
  };

  describe(system, { skip: whyNotTested(system) }, () => {
    for (const { sample, replay, ticks, hash } of JSON.parse(fs.readFileSync(path.join(root, "tests/fixtures/replay_hashes.json"))))
      test(`${sample} is under 4 MB, and its replay has the editor's hash`, () => {
        const { file } = exportProgram(system, sampleFolder(sample));
        assert.ok(fs.statSync(file).size < mostBytes(4e6), `${fs.statSync(file).size} bytes`);
        const { stdout } = call(file, "--ticks", `${ticks}`, "--replay", path.join(sampleFolder(sample), "replays", `${replay}.json`));
        assert.deepEqual(JSON.parse(stdout), { tick: ticks, hash });
      });

    test("the zip has one program and the notices, and is the same each time", () => {
      const [first, second] = [0, 1].map(() => exportProgram(system, sampleFolder("grotto")));
      assert.deepEqual(first.names, [system === "windows" ? "Grotto.exe" : "Grotto", "licences.txt"]);
      assert.ok(fs.readFileSync(first.zip).equals(fs.readFileSync(second.zip)));
      const notices = fs.readFileSync(path.join(first.file, "../licences.txt"), "utf8");
      for (const library of ["Box2D", "Lua", "Highway", "nlohmann-json", "SDL", "zlib"]) assert.ok(notices.includes(`==== ${library}\n`));
      assert.equal(JSON.parse(call(first.file, "--ticks", "70", "--level", "title").stdout).hash,
                   JSON.parse(dabble("simulate", sampleFolder("grotto"), "--ticks", "70", "--level", "title")).hash);
      assert.match(call(first.file, "--ticks", "1", "--level", "nowhere").stderr, /--level: there is no level "nowhere"/);
      assert.equal(call(first.file, "--tocks").status, 2);
    });

    test("a French keyboard moves by place, and progress outlasts the program", async (context) => {
      const { file } = exportProgram(system, countingGame());
      const saved = () => savedBy("counter");
      const press = (...keys) => run("xdotool", ["key", "--delay", "80", ...keys], { env });
      press("Shift_L"); // The first key gives xdotool's own keyboard the server's layout.
      run("setxkbmap", ["fr"], { env });
      for (const sitting of [1, 2]) {
        const game = start(context, file);
        const window = await windowTitled(title);
        run("xdotool", ["windowfocus", "--sync", window], { env });
        press("a", "a", "w", "w", "z", "q"); // By their labels, A and W would count twice.
        await eventually(() => saved().left >= sitting, "saved progress");
        press("ctrl+q");
        assert.deepEqual(await once(game, "exit"), [0, null]);
        assert.deepEqual(saved(), { left: sitting, up: sitting });
      }
    });

    test("a walk over tile shapes into the next level ends as in the editor", () => {
      const options = ["--ticks", "200", "--replay", mapReplay];
      assert.equal(JSON.parse(call(exportProgram(system, mapGame).file, ...options).stdout).hash,
                   JSON.parse(dabble("simulate", mapGame, ...options)).hash);
    });

    test("Lua computes and fails as in the editor, and the mouse drags", async (context) => {
      const { file } = exportProgram(system, luaGame);
      const { stdout, stderr } = call(file, "--ticks", "300");
      assert.equal(JSON.parse(stdout).hash, JSON.parse(dabble("simulate", luaGame, "--ticks", "300")).hash);
      assert.match(stderr, /scripts\/greedy.lua:\d: it has used up its budget/);

      start(context, file);
      const window = await windowTitled("Lua game");
      const [width, height] = run("xdotool", ["getwindowgeometry", window], { env }).match(/(\d+)x(\d+)/).slice(1).map(Number);
      const unit = 16 * Math.floor(Math.min(width / 320, height / 180));
      const mouseAt = (x) => ["mousemove", "--window", window, `${width / 2 + x * unit}`, `${height / 2}`];
      run("xdotool", ["windowfocus", "--sync", window], { env });
      await eventually(() => {
        run("xdotool", [...mouseAt(2), ...mouseAt(1)], { env });
        return savedBy("luagame").over;
      }, "the game to see the mouse");
      // With no pause, all of this may come between two ticks.
      run("xdotool", [...mouseAt(1), "mousedown", "1", ...mouseAt(4), "mouseup", "1"], { env });
      await eventually(() => Math.abs(savedBy("luagame").x - 3) < 0.1, "the card to be dropped 3 units on");
    });

    test("a damaged game says so in a window", async (context) => {
      const { file } = exportProgram(system, sampleFolder("pond"));
      const whole = fs.readFileSync(file);
      const flipped = Buffer.from(whole);
      flipped[whole.length - 9000] ^= 0xff;
      for (const [bytes, cause] of [[whole.subarray(0, -100), /Pond.* is damaged.*\s+\(its end is missing/], [flipped, /Pond.*damaged/]]) {
        fs.writeFileSync(file, bytes);
        const { status, stderr } = call(file, "--ticks", "1");
        assert.equal(status, 1);
        assert.match(stderr, cause);
      }
      start(context, file);
      await windowTitled("Pond");
    });
  });
}

test("a preset replaces its own earlier zip, and not another system's", { skip: whyNotTested("linux") || whyNotTested("windows") }, () => {
  const project = countingGame();
  const exportAs = (format) => {
    fs.writeFileSync(path.join(project, "project.dabble"), JSON.stringify({ name: format, exports: [{ name: "p", format, path: "out.zip" }] }));
    return dabble("export", project, "--preset", "p");
  };
  exportAs("linux");
  exportAs("linux");
  assert.throws(() => exportAs("windows"), /out\.zip/);
});

test("the Linux program and libraries need only glibc 2.17", { skip: whyNotTested("linux") }, () => {
  const share = path.join(root, "build/share/dabble");
  for (const file of [exportProgram("linux", sampleFolder("pond")).file, `${share}/engines/love/adapter/libdabble.so`,
                      `${share}/engines/godot/adapter/libdabble_godot.so`]) {
    const newer = [...run("objdump", ["-T", file]).matchAll(/GLIBC_2\.(\d+)\S*\s+(\S+)/g)].filter(([, minor]) => minor > 17);
    assert.deepEqual(newer.map(([, , name]) => name), [], "resources/packaging/old_glibc.c must cover these");
    for (const [, name] of run("objdump", ["-p", file]).matchAll(/NEEDED\s+(\S+)/g))
      assert.match(name, /^(lib(c|m|dl|pthread)\.so|ld-linux)/);
  }
});

test("the Windows program has the game's name and icon, and needs only Windows", { skip: whyNotTested("windows") }, () => {
  const { file } = exportProgram("windows", countingGame());
  assert.equal(path.basename(file), "Bob's _Fish__ 魚_.exe");
  for (const [, name] of run("x86_64-w64-mingw32-objdump", ["-p", file]).matchAll(/DLL Name: (\S+)/g))
    assert.match(name, /^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)\.dll$/i);
  const copy = path.join(temporaryFolder(), "game.exe");
  fs.copyFileSync(file, copy);
  // windres turns version information back into its source, which it can only if that is well formed.
  assert.match(run("x86_64-w64-mingw32-windres", ["-J", "coff", "-O", "rc", copy]), /VALUE "FileDescription", .*Bob's <Fish>/);
  run("wrestool", ["-x", "-t14", "-o", `${copy}.ico`, copy]);
  assert.deepEqual(run("icotool", ["-l", `${copy}.ico`]).match(/(?<=--width=)\d+/g), ["16", "32", "48", "256"]);
});
