/** Gathers what keys and fingers do, and deals it out to ticks. Times are the page's, in ms. */
export class Strokes {
  /** @type {{source: string, actions: number[], time: number}[]} */
  waiting = [];
  /** @type {Map<string, number[]>} What each source held before those. */
  held = new Map();

  /**
   * From `time` on, a key or a finger holds these actions and no others.
   * @param {string} source
   * @param {number[]} actions
   * @param {number} time
   */
  set(source, actions, time) {
    this.waiting.push({ source, actions, time });
  }

  releaseAll() {
    this.waiting = [];
    this.held.clear();
  }

  /**
   * For the tick that runs from `from` up to `to`. Later strokes wait for their own tick, and a
   * tap between two ticks counts as held for one.
   * @param {number} from
   * @param {number} to
   * @returns {import("./engine.js").Input}
   */
  takeBetween(from, to) {
    const presses = [];
    for (; this.waiting.length > 0 && this.waiting[0].time < to; this.waiting.shift()) {
      const { source, actions, time } = this.waiting[0];
      const at = Math.max((time - from) / (to - from), -60);
      for (const action of actions)
        if (!this.held.get(source)?.includes(action)) presses.push({ action, at });
      if (actions.length > 0) this.held.set(source, actions);
      else this.held.delete(source);
    }
    const pressed = presses.map(({ action }) => action);
    return { held: new Set(pressed.concat(...this.held.values())), presses };
  }

  /** All that has come so far, untimed. */
  take() {
    return { held: this.takeBetween(0, Infinity).held, presses: [] };
  }
}
