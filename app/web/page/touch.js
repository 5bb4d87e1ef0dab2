import { element } from "./elements.js";
import { directionsOf } from "./gamepads.js";

/** @typedef {import("./engine.js").Binding} Binding */

const directions = ["left", "right", "up", "down"];
const arrows = new Map([["Left", "←"], ["Right", "→"], ["Up", "↑"], ["Down", "↓"]]);

/** @param {Binding} binding */
const idOf = ({ action }) => `action-${action}`;

/** A direction pad and buttons for the actions that the project offers, shown while fingers play. */
export class TouchControls {
  /** @type {Binding[]} */
  bindings = [];
  /** @type {import("./layout.js").Box[]} */
  hud = [];
  /** Counts the times that the buttons were made anew. */
  version = 0;
  /** What they were made from, as JSON. */
  madeFrom = "";
  /** @type {Map<number, {onPad: boolean, actions: number[]}>} By pointer. */
  fingers = new Map();

  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.show(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", (event) => event.pointerType === "touch" && this.show(true));
    addEventListener("keydown", () => this.show(false));
    element("touch").addEventListener("pointerdown", (event) => {
      this.fingers.set(event.pointerId, { onPad: event.target === element("pad"), actions: [] });
      this.follow(event);
    });
    addEventListener("pointermove", (event) => this.follow(event));
    addEventListener("pointerup", (event) => this.lift(event));
    addEventListener("pointercancel", (event) => this.lift(event));
    this.bind();
  }

  /** @param {boolean} shown */
  show(shown) {
    element("touch").hidden = !shown;
    document.body.classList.toggle("touch", shown);
  }

  /** Follows the game's present controls. */
  bind() {
    const { bindings, hud, awaitsJump, handlesPause, isPaused } = this.engine.controls();
    document.body.classList.toggle("reading", awaitsJump);
    document.body.classList.toggle("paused", isPaused);
    const offered = bindings.filter(({ name, touch, useful }, i) =>
      (touch === "always" || (touch === "when_used" && (useful || (name === "pause" && !handlesPause)))) &&
      bindings.findIndex((binding) => binding.name === name) === i);
    const others = offered.filter(({ name }) => !directions.includes(name));
    const keys = others.map((binding) => this.keyOf(binding));
    // A score's width changes as it counts, and must not move the controls under a thumb.
    const madeFrom = JSON.stringify([offered, keys, hud.length]);
    if (madeFrom === this.madeFrom) return;
    this.madeFrom = madeFrom;
    this.version++;
    this.bindings = offered;
    this.hud = hud;
    element("pad").hidden = others.length === offered.length;
    for (const name of directions)
      element(name).style.opacity = offered.some((binding) => binding.name === name) ? "" : "0.2";
    element("buttons").replaceChildren(...others.map((binding) => this.buttonFor(binding)));
  }

  /** @param {Binding} binding */
  keyOf({ keys: [key = ""] }) {
    return arrows.get(key) ?? this.engine.labelOf(key);
  }

  /**
   * A game's own words tend to name keys, so a button with no label of its own shows its key too.
   * @param {Binding} binding
   */
  buttonFor(binding) {
    const { name, label, lane } = binding;
    const button = document.createElement("div");
    button.id = idOf(binding);
    button.className = lane ? "key lane" : name === "pause" ? "key tool" : "key";
    button.dataset.action = name;
    button.style.borderColor = lane;
    const words = button.appendChild(document.createElement("span"));
    words.textContent = label || (lane ? this.keyOf(binding) : name === "pause" ? "II" : name.replaceAll("_", " "));
    if (!label && !lane && name !== "pause")
      words.appendChild(document.createElement("small")).textContent = this.keyOf(binding);
    return button;
  }

  /** Shrinks each label that is too large for its button. */
  fitLabels() {
    for (const words of element("buttons").querySelectorAll("span")) {
      const room = 0.84 * (words.parentElement?.clientWidth ?? 0);
      words.style.transform = `scale(${Math.min(1, room / words.offsetWidth, room / words.offsetHeight)})`;
    }
  }

  /** @returns {import("./layout.js").Wanted | null} */
  wanted() {
    if (element("touch").hidden) return null;
    const others = this.bindings.filter(({ name }) => !directions.includes(name));
    return {
      pad: element("pad").hidden ? [] : ["pad"],
      buttons: others.filter(({ name, lane }) => !lane && name !== "pause").map(idOf),
      lanes: others.filter(({ lane }) => lane).map(idOf),
      tools: [...others.filter(({ name }) => name === "pause").map(idOf),
              ...["mute", "full"].filter((id) => !element(id).hidden)],
    };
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
      this.report(event, directionsOf(x / reach, y / reach));
    } else {
      const name = document.elementFromPoint(event.clientX, event.clientY)?.closest(".key")?.getAttribute("data-action");
      if (name) this.report(event, [name]);
    }
  }

  /** @param {PointerEvent} event */
  lift(event) {
    this.report(event, []);
    this.fingers.delete(event.pointerId);
  }

  /**
   * @param {PointerEvent} event
   * @param {string[]} names What its finger holds from now on.
   */
  report({ pointerId, timeStamp }, names) {
    const finger = this.fingers.get(pointerId);
    if (!finger) return;
    const before = finger.actions;
    finger.actions = this.bindings.filter(({ name }) => names.includes(name)).map(({ action }) => action);
    for (const action of new Set([...before, ...finger.actions]))
      this.engine.hold(`finger ${pointerId} ${action}`, finger.actions.includes(action) ? action : null, timeStamp);
    const held = [...this.fingers.values()].flatMap(({ actions }) => actions);
    for (const binding of this.bindings)
      element(directions.includes(binding.name) ? binding.name : idOf(binding))
        .classList.toggle("held", held.includes(binding.action));
  }
}
