/** @typedef {import("./engine.js").Variables} Variables */

/**
 * Keeps the variables that a game marks as saved. Every tab of the game shares them: each writes
 * only what it changes, and takes over what the others change. Where storage is denied, the game
 * just plays.
 */
export class Progress {
  /** @param {string} key The game's, from its project's id. */
  constructor(key) {
    // Games without an id were kept under `document.title`, which joins white space like this.
    this.key = `dabble:${key.split(/[\t\n\f\r ]+/).filter(Boolean).join(" ")}`;
    /** @type {string | null} What the storage held when this tab last looked or wrote. */
    this.stored = null;
    /** @type {string | undefined} The game's variables when this tab last took note of them. */
    this.kept = undefined;
  }

  /** @returns {Variables} What is stored, if that has changed since the last call or write. */
  news() {
    try {
      const stored = localStorage.getItem(this.key);
      if (stored === this.stored) return [];
      this.stored = stored;
    } catch {
      return [];
    }
    const variables = variablesIn(this.stored);
    if (variables.length > 0) this.kept = undefined;
    return variables;
  }

  /** @param {string} json The game's variables now. The first call after news only takes note. */
  keep(json) {
    const before = this.kept ?? json;
    this.kept = json;
    if (json === before) return;
    const known = new Map(variablesIn(before));
    const changed = variablesIn(json).filter(([name, value]) => known.get(name) !== value);
    try {
      const stored = localStorage.getItem(this.key);
      const merged = JSON.stringify([...new Map([...variablesIn(stored), ...changed])]);
      localStorage.setItem(this.key, merged);
      if (stored === this.stored) this.stored = merged; // Otherwise there is news to take.
    } catch {
      // Denied, or full.
    }
  }
}

/**
 * @param {string | null} json
 * @returns {Variables}
 */
function variablesIn(json) {
  try {
    return [...new Map(JSON.parse(json ?? "[]"))]
      .filter(([name, value]) => typeof name === "string" && Number.isFinite(value));
  } catch {
    return [];
  }
}
