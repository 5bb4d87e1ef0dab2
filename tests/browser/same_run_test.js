// The web player plays each sample's replay to the hash that the native build has.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { launchBrowser, newPage, root, serve } from "./support.js";
import { exportPage, readJson, samplesFolder, site } from "./web_pages.js";

const browser = await launchBrowser();
const server = await serve(site);
after(async () => {
  await browser.close();
  server.close();
});

for (const { sample, replay, ticks, hash } of readJson(path.join(root, "tests/fixtures/replay_hashes.json"))) {
  test(`${sample}'s replay has the native hash`, async () => {
    const { page, errors } = await newPage(browser);
    exportPage(sample);
    await page.goto(`${server.url}${sample}/index.html`);
    await page.waitForFunction(() => "dabble" in window, null, { polling: 50 });
    const text = fs.readFileSync(path.join(samplesFolder, sample, "replays", `${replay}.json`), "utf8");
    assert.equal(await page.evaluate(([json, count]) => window.dabble.engine.hashOfReplay(json, count), [text, ticks]), hash);
    await page.close();
    assert.deepEqual(errors, []);
  });
}
