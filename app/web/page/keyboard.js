/** Where a browser's name for a key is not the one that projects use. */
const projectNames = new Map([
  ["ArrowLeft", "left"], ["ArrowRight", "right"], ["ArrowUp", "up"], ["ArrowDown", "down"],
  [" ", "space"], ["Control", "ctrl"], ["Escape", "esc"], ["Enter", "return"], ["Delete", "del"],
  ["Insert", "ins"], ["PageUp", "pgup"], ["PageDown", "pgdown"], ["ContextMenu", "menu"],
]);

/** In an iframe these would scroll the page around it, whether or not the game uses them. */
const scrollers = new Set(["left", "right", "up", "down", "space", "pgup", "pgdown", "home", "end"]);

/**
 * What the key says, and then what it would say on a US layout without Shift.
 * @param {KeyboardEvent} event
 */
function namesOf({ key, code }) {
  return [projectNames.get(key) ?? key.toLowerCase(),
          code.replace(/^(Key|Digit|Numpad)/, "").toLowerCase()];
}

export class Keyboard {
  /** @type {Map<string, number[]>} By the key's name, in lower case. */
  actions = new Map();

  /** @param {import("./strokes.js").Strokes} strokes */
  constructor(strokes) {
    addEventListener("keydown", (event) => {
      const names = namesOf(event);
      // With a modifier that the game does not use, it is one of the browser's shortcuts.
      if ((event.ctrlKey && !this.actions.has("ctrl")) ||
          (event.altKey && !this.actions.has("alt")) || (event.metaKey && !this.actions.has("meta")))
        return;
      const actions = this.actions.get(names[0]) ?? this.actions.get(names[1]);
      if (actions || scrollers.has(names[0])) event.preventDefault();
      if (actions && !event.repeat) strokes.set(event.code, actions, event.timeStamp);
    });
    addEventListener("keyup", (event) => strokes.set(event.code, [], event.timeStamp));
    addEventListener("blur", () => strokes.releaseAll());
  }

  /** @param {import("./engine.js").Binding[]} bindings */
  bind(bindings) {
    this.actions.clear();
    for (const { keys, action } of bindings)
      for (const name of keys.map((key) => key.toLowerCase()))
        this.actions.set(name, [...(this.actions.get(name) ?? []), action]);
  }
}
