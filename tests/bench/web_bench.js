// The web export's size, and the time of a frame in every level of every sample.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { dabble, launchBrowser, newPage, temporaryFolder } from "../browser/support.js";
import { exportPage, samples, samplesFolder, variantOf } from "../browser/web_pages.js";

const warmup = 300;
const ticks = 600;

const empty = path.join(temporaryFolder(), "empty");
dabble("new", empty);
console.log(`An empty project zips to ${fs.statSync(`${exportPage("empty", empty)}.zip`).size} bytes`);

const browser = await launchBrowser();
for (const sample of samples) {
  for (const file of fs.readdirSync(path.join(samplesFolder, sample, "levels"))) {
    const level = path.parse(file).name;
    const project = variantOf(sample, { title_level: level });
    const folder = exportPage(`${sample}-${level}`, project);
    const { page } = await newPage(browser);
    await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
    await page.goto(pathToFileURL(path.join(folder, "index.html")).href);
    await page.waitForFunction(() => "dabble" in window, null, { polling: 50 });
    const times = await page.evaluate((count) => {
      const { engine, screen } = window.dabble;
      engine.startClock(0);
      return Array.from({ length: count }, (_, tick) => {
        const start = performance.now();
        engine.advance(tick * 1000 / 60, 0);
        screen.draw();
        engine.mix(800, 48_000);
        return performance.now() - start;
      });
    }, warmup + ticks);
    await page.close();
    const sorted = times.slice(warmup).sort((a, b) => a - b);
    const desktop = JSON.parse(dabble("profile", project, "--level", level, "--threads", "1",
                                      "--warmup", `${warmup}`, "--ticks", `${ticks}`)).frame_ms;
    console.log(`${sample}/${level}: median ${sorted[ticks / 2].toFixed(1)} ms, ` +
                `99th percentile ${sorted[ticks * 0.99].toFixed(1)} ms; desktop ${desktop.toFixed(2)} ms`);
  }
}
await browser.close();
