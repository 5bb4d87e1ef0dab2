// Drives Chromium, Firefox and WebKit through the WebDriver standard, each on an X server of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { eventually, startDesktop } from "../players/support.js";
import { findProgram, root, skipSuite } from "./support.js";

/** The display's pixels to one of CSS, as on a phone. */
export const pixelRatio = 2;
const geckodriver = path.join(root, "build", "geckodriver", "bin", "geckodriver");

const browsers = {
  chromium: {
    driver: findProgram("chromedriver"),
    capabilities: { "goog:chromeOptions": { args: [
      "--headless", "--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update",
      "--disable-sync", `--force-device-scale-factor=${pixelRatio}`, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] } },
  },
  firefox: {
    driver: findProgram("firefox") && (findProgram("geckodriver") ?? [geckodriver].find(fs.existsSync)),
    capabilities: { "moz:firefoxOptions": { prefs: { "layout.css.devPixelsPerPx": `${pixelRatio}` } } },
  },
  webkit: { driver: findProgram("WebKitWebDriver"), capabilities: {},
            // With no GPU, compositing takes a twelfth of a second a frame.
            env: { GDK_SCALE: `${pixelRatio}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" } },
};

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser, which the caller closes. Skips the suite if it or its driver is missing. */
export async function openBrowser(name) {
  const { driver, capabilities, env } = browsers[name];
  if (!driver || !findProgram("Xvfb")) skipSuite(`needs Xvfb, ${name} and its driver.`);
  const desktop = await startDesktop(`${1000 * pixelRatio}x${1100 * pixelRatio}`);
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], { env: { ...desktop.env, ...env }, stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  const send = async (method, command, body) => {
    const { value } = await (await fetch(base + command,
      { method, headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${command}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually(() => send("GET", "/status").catch(() => false), "the driver");
  base += `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  await send("POST", "/timeouts", { script: 200_000 });
  await send("POST", "/window/rect", { width: 960, height: 1060 });
  return {
    send,
    desktop,
    /** Calls a function in the page, and gives its result. */
    evaluate: (call, ...args) => send("POST", "/execute/sync", { script: `return (${call})(...arguments);`, args }),
    async close() {
      await send("DELETE", "");
      server.kill();
      desktop.close();
    },
  };
}
