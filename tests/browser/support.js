// What the browser tests share. Importing this skips the suite where its tools are missing.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {import("playwright-core").Browser} Browser */
/** @typedef {import("playwright-core").Page} Page */

/** The top of the checkout. */
export const root = fileURLToPath(new URL("../..", import.meta.url));
export const modules = path.join(root, "tests", "node_modules");
export const program = process.env.DABBLE ?? path.join(root, "build", "bin", "dabble");

/**
 * The most bytes that an export may take. Goals are for the packages, which are built on Debian 12.
 * Other compilers may miss them by a twentieth.
 * @param {number} goal
 */
export const mostBytes = (goal) => fs.readFileSync("/etc/os-release", "utf8").includes("bookworm") ? goal : 1.05 * goal;

/**
 * Ends the suite with the status that CTest shows as skipped.
 * @param {string} reason
 * @returns {never}
 */
export function skipSuite(reason) {
  console.log(`Skipped: ${reason}`);
  process.exit(77);
}

/** @param {string} name */
export function findProgram(name) {
  return (process.env.PATH ?? "").split(path.delimiter)
    .map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
}

const executablePath = findProgram("chromium") ?? skipSuite("chromium is not on the PATH.");
if (!fs.existsSync(modules)) skipSuite("run `npm ci` in tests.");
if (parseInt(process.versions.node) < 20) skipSuite("Playwright needs Node.js 20.");

/**
 * Runs one of Dabble's commands and returns what it printed. Throws if it fails.
 * @param {...string} words
 */
export function dabble(...words) {
  return execFileSync(program, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "dabble-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

/** Makes a folder that lasts as long as the suite. */
export function temporaryFolder() {
  return fs.mkdtempSync(path.join(scratch, "folder-"));
}

/** Starts headless Chromium, which the caller closes. With `webgl`, it draws that in software. */
export async function launchBrowser({ webgl = false } = {}) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath,
    args: [webgl ? "--enable-unsafe-swiftshader" : "--disable-gpu", "--disable-quic", "--disable-background-networking",
           "--disable-component-update", "--disable-sync"],
  });
}

/**
 * Opens a blank page with storage of its own. `errors` gathers what its scripts throw or log.
 * @param {Browser} browser
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function newPage(browser, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return { page, errors };
}

/** No charset is stated, so a page must name its own, as on a plain web host. */
const mediaTypes = new Map([
  [".html", "text/html"], [".js", "text/javascript"], [".mjs", "text/javascript"],
  [".css", "text/css"], [".json", "application/json"], [".png", "image/png"],
]);

/**
 * Serves a folder on the loopback address. `url` ends with a slash.
 * @param {string} folder
 * @returns {Promise<{url: string, close: () => void}>}
 */
export async function serve(folder) {
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url ?? "/", "http://127.0.0.1").pathname);
    const file = path.join(folder, path.posix.normalize(name));
    fs.readFile(file, (error, bytes) => {
      if (error) return response.writeHead(name === "/favicon.ico" ? 204 : 404).end();
      const type = mediaTypes.get(path.extname(file)) ?? "application/octet-stream";
      return response.writeHead(200, { "Content-Type": type }).end(bytes);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() };
}
