/** Keeps the variables that a game marks as saved. Where storage is denied, the game just plays. */
export class Progress {
  /** @param {string} name The game's. */
  constructor(name) {
    this.key = `dabble:${name}`;
    /** @type {string | undefined} */
    this.kept = undefined;
  }

  /** @returns {import("./engine.js").Variables} */
  read() {
    try {
      return [...new Map(JSON.parse(localStorage.getItem(this.key) ?? "[]"))]
        .filter(([name, value]) => typeof name === "string" && Number.isFinite(value));
    } catch {
      return [];
    }
  }

  /** @param {string} json What they are now. The first call only takes note. */
  keep(json) {
    const changed = json !== (this.kept ?? json);
    this.kept = json;
    try {
      if (changed) localStorage.setItem(this.key, json);
    } catch {
      // Denied, or full.
    }
  }
}
