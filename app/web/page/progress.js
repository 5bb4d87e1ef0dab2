import { store, stored } from "./storage.js";

/** Keeps the variables that a game marks as saved, which every tab of the game shares. */
export class Progress {
  /** In milliseconds, for a storage that has refused. */
  retryAt = 0;

  /** @param {string} key The game's, from its project's id. */
  constructor(key) {
    // Games without an id were kept under `document.title`, which joins white space like this.
    this.key = `dabble:${key.split(/[\t\n\f\r ]+/).filter(Boolean).join(" ")}`;
    /** What the storage held when this tab last looked. */
    this.text = stored(this.key);
  }

  /**
   * Stores what the game has changed, and gives it what other tabs have stored.
   * @param {import("./engine.js").Engine} engine
   * @param {boolean} hasProgress Whether the game has changed any.
   */
  merge(engine, hasProgress) {
    if (performance.now() < this.retryAt) return;
    const text = stored(this.key);
    if (!hasProgress && text === this.text) return;
    this.text = text;
    engine.mergeProgress(text, (merged) => {
      const isStored = store(this.key, merged);
      if (!isStored) this.retryAt = performance.now() + 1000;
      return isStored;
    });
  }
}
