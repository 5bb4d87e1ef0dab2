/** In the order of the core's `PadButton`, with each one's index in the Gamepad API's standard layout. */
const standardButtons = Object.entries({
  south: 0, east: 1, west: 2, north: 3, left: 14, right: 15, up: 12, down: 13,
  leftShoulder: 4, rightShoulder: 5, leftTrigger: 6, rightTrigger: 7, start: 9, back: 8,
});

/** At this, a stick's eight directions are equally wide. */
const leastTilt = Math.sin(Math.PI / 8);

/**
 * The directions of a stick that is tilted by up to 1, right and down.
 * @param {number} x
 * @param {number} y
 */
export function directionsOf(x, y) {
  return Object.entries({ left: -x, right: x, up: -y, down: y })
    .filter(([, tilt]) => tilt > leastTilt).map(([name]) => name);
}

function connectedPads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    return []; // The page around an iframe may forbid them, and some browsers do without HTTPS.
  }
}

/**
 * The buttons that any gamepad holds, as the core's `PadButtons`. Without the standard mapping a pad's
 * buttons come in no known order, so only its first stick counts.
 */
export function readGamepads() {
  let down = 0;
  for (const { mapping, buttons, axes } of connectedPads()) {
    const tilted = directionsOf(axes[0], axes[1]);
    standardButtons.forEach(([name, index], bit) => {
      if (tilted.includes(name) || (mapping === "standard" && buttons[index]?.pressed)) down |= 1 << bit;
    });
  }
  return down;
}
