/** In an iframe these would scroll the page around it, whether or not the game uses them. */
const scrollers = /^(Arrow.*| |PageUp|PageDown|Home|End)$/;

/** Keeps keys from scrolling. It needs no game, so it can listen while that loads. */
export function preventScrolling() {
  addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (scrollers.test(event.key) && !isShortcut) event.preventDefault();
  });
}

/**
 * Hands keys to the game, and tells it what is printed on them. Only Chromium can say that in
 * advance, and not in a portal's iframe. Elsewhere each key shows its label as it is first pressed.
 * @param {import("./engine.js").Engine} engine
 * @param {() => void} onNewLabels
 */
export function listenToKeys(engine, onNewLabels) {
  addEventListener("keydown", (event) => {
    const isPlain = !event.shiftKey && !event.ctrlKey && !event.altKey && !event.getModifierState("AltGraph");
    if (isPlain && engine.labelKey(event.code, event.key)) onNewLabels();
    if (engine.pressKey(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    engine.hold(event.code, null, event.timeStamp);
    // macOS reports no other key's release while Command is down.
    if (event.key === "Meta") engine.releaseAll();
  });
  addEventListener("blur", () => engine.releaseAll());

  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  keyboard?.getLayoutMap().then((layout) => {
    layout.forEach((label, code) => engine.labelKey(code, label));
    onNewLabels();
  }, () => {});
}
