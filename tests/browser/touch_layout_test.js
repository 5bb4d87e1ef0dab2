import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut, overlap } from "../../app/web/page/layout.js";

/** Each is a page's size when upright, the display's pixels to one of CSS, and the inset of its notch. */
const phones = [[320, 568, 2, 0], [375, 667, 2, 0], [360, 640, 3, 0], [360, 800, 3, 0], [390, 844, 3, 0], [390, 844, 3, 47],
                [412, 915, 2.625, 0], [430, 932, 3, 59], [820, 1180, 2, 0]];
const safeAreas = phones.flatMap(([short, long, ratio, notch]) => [
  { ratio, safe: { x: 0, y: notch, width: short, height: long - notch - (notch ? 34 : 0) } },
  { ratio, safe: { x: notch, y: 0, width: long - 2 * notch, height: short - (notch ? 21 : 0) } },
]);
const ids = (name, count) => Array.from({ length: count }, (_, i) => `${name} ${i}`);
const setups = [[1, 2, 0], [1, 6, 0], [0, 1, 0], [0, 1, 4], [1, 0, 0], [0, 0, 0]].map(([pads, buttons, lanes]) =>
  ({ pad: ids("pad", pads), buttons: ids("button", buttons), lanes: ids("lane", lanes), tools: ids("tool", 3) }));
const corners = [{ x: 4, y: 4, width: 60, height: 12 }, { x: 270, y: 4, width: 46, height: 12 }];
const area = ({ width, height }) => width * height;

for (const [width, height] of [[320, 180], [128, 72], [256, 224], [180, 320]])
  test(`a game of ${width} by ${height} and its controls fit every phone both ways up`, () => {
    for (const { safe, ratio } of safeAreas)
      for (const wanted of setups) {
        const where = JSON.stringify({ safe, ratio, wanted });
        const { picture, controls } = layOut(safe, ratio, { width, height, hud: [] }, wanted);
        const zoom = Math.floor(Math.min(Math.round(safe.width * ratio) / width, Math.round(safe.height * ratio) / height));
        assert.ok(Math.abs(picture.width * ratio - zoom * width) < 1e-6, where);
        assert.deepEqual([...controls.keys()].sort(), Object.values(wanted).flat().sort(), where);
        for (const box of controls.values()) {
          assert.ok(box.width >= 40 && overlap(box, safe) > area(box) - 1e-6, where);
          assert.ok([...controls.values()].every((other) => other === box || overlap(box, other) === 0), where);
          if (safe.height - picture.height >= 200 || safe.width - picture.width >= 200)
            assert.equal(overlap(box, picture), 0, where);
        }
      }
  });

test("where there is no room, the controls keep off the HUD", () => {
  for (const hud of [corners, corners.map((box) => ({ ...box, y: 164 }))])
    for (const { safe, ratio } of safeAreas) {
      const { picture, controls } = layOut(safe, ratio, { width: 320, height: 180, hud }, setups[0]);
      const scale = picture.width / 320;
      for (const { x, y, width, height } of hud) {
        const shown = { x: picture.x + x * scale, y: picture.y + y * scale, width: width * scale, height: height * scale };
        for (const box of controls.values()) assert.ok(overlap(box, shown) < 1, JSON.stringify({ safe, box }));
      }
    }
});
