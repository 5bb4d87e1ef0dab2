import { element } from "./elements.js";
import { directionsOf } from "./gamepads.js";

/** @typedef {import("./engine.js").Binding} Binding */

const directions = ["left", "right", "up", "down"];
const arrows = new Map([["Left", "←"], ["Right", "→"], ["Up", "↑"], ["Down", "↓"]]);

/**
 * A game's own words tend to name keys, so a button shows its key too.
 * @param {Binding} binding
 */
function buttonFor({ name, keys, lane }) {
  const button = document.createElement("div");
  button.className = "key";
  button.dataset.action = name;
  button.style.borderColor = lane;
  const key = arrows.get(keys[0]) ?? keys[0] ?? "";
  if (lane || name === "pause") {
    button.textContent = lane ? key : "II";
  } else {
    const hint = document.createElement("small");
    hint.textContent = key;
    button.append(name.replaceAll("_", " "), hint);
  }
  return button;
}

/** A direction pad and buttons for the actions that the level uses, shown while fingers play. */
export class TouchControls {
  /** @type {Binding[]} */
  bindings = [];
  /** @type {Map<number, {onPad: boolean, names: string[]}>} By pointer. */
  fingers = new Map();

  /** @param {import("./strokes.js").Strokes} strokes */
  constructor(strokes) {
    this.strokes = strokes;
    this.show(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", (event) => event.pointerType === "touch" && this.show(true));
    addEventListener("keydown", () => this.show(false));
    element("touch").addEventListener("pointerdown", (event) => {
      this.fingers.set(event.pointerId, { onPad: event.target === element("pad"), names: [] });
      this.follow(event);
    });
    addEventListener("pointermove", (event) => this.follow(event));
    addEventListener("pointerup", (event) => this.lift(event));
    addEventListener("pointercancel", (event) => this.lift(event));
  }

  /** @param {boolean} shown */
  show(shown) {
    element("touch").hidden = !shown;
    document.body.classList.toggle("touch", shown);
  }

  /** @param {Binding[]} bindings */
  bind(bindings) {
    const useful = bindings.filter((binding, i) =>
      binding.useful && bindings.findIndex(({ name }) => name === binding.name) === i);
    if (JSON.stringify(useful) === JSON.stringify(this.bindings)) return;
    this.bindings = useful;
    const others = useful.filter(({ name }) => !directions.includes(name));
    element("pad").hidden = others.length === useful.length;
    for (const name of directions)
      element(name).style.opacity = useful.some((binding) => binding.name === name) ? "" : "0.2";
    const lanes = others.filter(({ lane }) => lane).map(buttonFor);
    // Half of them for each thumb.
    lanes[Math.floor(lanes.length / 2)]?.classList.add("half");
    element("lanes").replaceChildren(...lanes);
    element("corner").replaceChildren(...others.filter(({ name }) => name === "pause").map(buttonFor));
    element("buttons").replaceChildren(
      ...others.filter(({ name, lane }) => !lane && name !== "pause").map(buttonFor));
  }

  /**
   * A finger that began on the pad steers wherever it goes. Others slide from button to button.
   * @param {PointerEvent} event
   */
  follow(event) {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    if (finger.onPad) {
      const { left, top, width } = element("pad").getBoundingClientRect();
      const x = event.clientX - left - width / 2;
      const y = event.clientY - top - width / 2;
      const reach = Math.max(Math.hypot(x, y), width / 4);
      finger.names = directionsOf(x / reach, y / reach);
    } else {
      const under = document.elementFromPoint(event.clientX, event.clientY)?.closest(".key");
      const name = under?.getAttribute("data-action");
      if (name) finger.names = [name];
    }
    this.report(event, finger.names);
  }

  /** @param {PointerEvent} event */
  lift(event) {
    if (this.fingers.delete(event.pointerId)) this.report(event, []);
  }

  /**
   * @param {PointerEvent} event
   * @param {string[]} names What its finger holds.
   */
  report(event, names) {
    const actions = this.bindings.filter(({ name }) => names.includes(name));
    this.strokes.set(`finger ${event.pointerId}`, actions.map(({ action }) => action), event.timeStamp);
    const held = [...this.fingers.values()].flatMap((finger) => finger.names);
    for (const part of element("touch").querySelectorAll(".key, path"))
      part.classList.toggle("held", held.includes(part.getAttribute("data-action") ?? part.id));
  }
}
