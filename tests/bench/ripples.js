// The ripple rule in plain JavaScript. Prints the fastest step, in nanoseconds a cell.

const width = 1920, height = 1080, stride = width + 2;

/**
 * @param {Float32Array} now
 * @param {Float32Array} previous
 * @param {number} across
 * @param {number} upward
 * @param {number} damping
 */
function step(now, previous, across, upward, damping) {
  for (let y = 1; y <= height; y++) {
    for (let i = y * stride + 1, end = i + width; i < end; i++) {
      previous[i] = damping * (across * (now[i - 1] + now[i + 1]) +
                               upward * (now[i - stride] + now[i + stride]) - previous[i]);
    }
  }
}

let now = new Float32Array(stride * (height + 2)).map((_, i) => Math.sin(i));
let previous = now.slice();
let fastest = Infinity;
for (let run = 0; run < 100; run++) {
  const start = process.hrtime.bigint();
  step(now, previous, 0.5, 0.5, 0.99);
  fastest = Math.min(fastest, Number(process.hrtime.bigint() - start));
  [now, previous] = [previous, now];
}
console.log("step", fastest / (width * height));
