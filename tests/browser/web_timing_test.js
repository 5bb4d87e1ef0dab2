import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock, tickLength } from "../../app/web/page/clock.js";
import { Strokes } from "../../app/web/page/strokes.js";

for (const rate of [30, 60, 75, 144]) {
  test(`a display of ${rate} Hz plays 60 ticks a second`, () => {
    const clock = new Clock();
    let ticks = 0;
    for (let frame = 0; frame <= 10 * rate; frame++) ticks += clock.takeTicks(1000 * frame / rate).length;
    assert.ok(Math.abs(ticks - 600) <= 1, `${ticks} ticks`);
  });
}

test("frames that jitter at 60 Hz take one tick each, whatever their phase", () => {
  for (let phase = 0; phase < tickLength; phase += 0.5) {
    const clock = new Clock();
    const counts = Array.from({ length: 200 }, (_, frame) =>
      clock.takeTicks(phase + frame * tickLength + 2 * Math.sin(frame)).length);
    assert.ok(counts.filter((count) => count !== 1).length <= 1, `at ${phase} ms`);
  }
});

test("a stall is not made up for", () => {
  const clock = new Clock();
  assert.ok(clock.takeTicks(60_000).length <= 4);
  assert.ok(clock.due > 60_000 - tickLength);
});

test("ticks keep to music that runs by another clock", () => {
  const clock = new Clock();
  const heardAt = (/** @type {number} */ tick) => 180 + 1.002 * tick * tickLength;
  let tick = 0;
  for (let frame = 0; frame < 36_000; frame++) {
    for (const end of clock.takeTicks(frame * tickLength))
      assert.ok(++tick < 2 || Math.abs(end - heardAt(tick)) < 1, `tick ${tick} ends at ${end}`);
    clock.follow(heardAt(tick));
  }
  assert.ok(tick > 35_900);
});

test("a press has its place within its own tick", () => {
  const strokes = new Strokes();
  strokes.set("KeyA", [7], 104);
  strokes.set("KeyA", [], 108);
  strokes.set("KeyS", [8], 120);
  assert.deepEqual(strokes.takeBetween(100, 116), { held: new Set([7]), presses: [{ action: 7, at: 0.25 }] });
  assert.deepEqual(strokes.takeBetween(116, 132), { held: new Set([8]), presses: [{ action: 8, at: 0.25 }] });
  strokes.set("KeyS", [8], 133); // A finger that moves on its button.
  strokes.set("KeyA", [7], 124); // News that came late.
  assert.deepEqual(strokes.takeBetween(132, 148), { held: new Set([7, 8]), presses: [{ action: 7, at: -0.5 }] });
  strokes.releaseAll();
  assert.deepEqual(strokes.take().held, new Set());
});
