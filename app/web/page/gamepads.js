/** In the order of the Gamepad API's standard layout. */
const buttonNames = [
  "south", "east", "west", "north", "left_shoulder", "right_shoulder", "left_trigger",
  "right_trigger", "back", "start", "", "", "up", "down", "left", "right",
];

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
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page around an iframe may forbid them.
  }
}

/**
 * The actions that any gamepad holds. Without the standard mapping its buttons come in no known order,
 * so only its first stick counts.
 * @param {import("./engine.js").Binding[]} bindings
 */
export function readGamepads(bindings) {
  const down = connectedPads().flatMap((pad) => [
    ...buttonNames.filter((_, i) => pad.mapping === "standard" && pad.buttons[i]?.pressed),
    ...directionsOf(pad.axes[0], pad.axes[1]),
  ]);
  return bindings.filter(({ buttons }) => buttons.some((button) => down.includes(button)))
    .map(({ action }) => action);
}
