// The C library as it is shipped, used by the manual's example.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { dabble, findProgram, program, root, skipSuite, temporaryFolder } from "../browser/support.js";
import { sampleFolder } from "./support.js";

const build = path.join(program, "../..");
const library = path.join(build, "lib", "libdabble.so");
if (!fs.existsSync(library)) skipSuite("the library is not built. Run `./dev players`.");

const folder = temporaryFolder();
const run = (command, words, options) => execFileSync(command, words, { cwd: folder, encoding: "utf8", ...options });
const declared = [...fs.readFileSync(path.join(root, "core/api/dabble.h"), "utf8")
  .matchAll(/^DABBLE_API .*?(dabble_\w+)\(/gm)].map(([, name]) => name).sort();
const compile = (compiler, output) => run(compiler, [
  "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Werror", path.join(root, "app/example/host.c"),
  `-I${build}/include`, `-L${build}/lib`, `-Wl,-rpath,${build}/lib`, "-ldabble", "-o", output]);

/** Returns the hash and the picture after 200 ticks. */
function play(sample, command, words = [], options = {}) {
  dabble("export", sampleFolder(sample), "--format", "bundle", "-o", path.join(folder, "game.zip"));
  const { hash } = JSON.parse(run(command, [...words, "game.zip", "200", "picture.rgba"], options));
  return { hash, picture: fs.readFileSync(path.join(folder, "picture.rgba")) };
}

compile("cc", "host");

test("it exports what the header declares, and needs only the C library", () => {
  assert.deepEqual(run("nm", ["-D", "--defined-only", "--format=just-symbols", library]).trim().split("\n").sort(), declared);
  for (const [, name] of run("objdump", ["-p", library]).matchAll(/NEEDED +(\S+)/g))
    assert.match(name, /^(libc|libm|libdl|libpthread|ld-linux.*)\.so/);
});

test("a C99 program plays as dabble simulate does", () => {
  const printed = dabble("simulate", sampleFolder("marsh"), "--ticks", "200").trim().split("\n").at(-1);
  assert.equal(play("marsh", "./host").hash, JSON.parse(printed).hash);
});

const dll = path.join(build, "lib", "dabble.dll");
const skip = !(fs.existsSync(dll) && findProgram("wine")) && "needs `./dev players windows` and Wine";
test("the Windows library exports the same, and plays and draws the same under Wine", { skip }, () => {
  const headers = run("x86_64-w64-mingw32-objdump", ["-p", dll], { maxBuffer: 1 << 28 });
  assert.deepEqual([...headers.matchAll(/^\t\[ *\d+\] (?:\+base\[ *\d+\] +\w{4} )?(\w+)$/gm)].map(([, name]) => name).sort(), declared);
  for (const [, name] of headers.matchAll(/DLL Name: (\S+)/g)) assert.match(name, /^(kernel32|msvcrt)\.dll$/i);

  compile("x86_64-w64-mingw32-gcc-posix", "host.exe");
  fs.copyFileSync(dll, path.join(folder, "dabble.dll"));
  const env = { ...process.env, WINEPREFIX: temporaryFolder(), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
  try {
    for (const sample of ["marsh", "pond", "effects"])
      assert.deepEqual(play(sample, "wine", ["host.exe"], { env, stdio: ["ignore", "pipe", "ignore"] }), play(sample, "./host"));
  } finally {
    run("wineserver", ["--wait"], { env });
  }
});
