/**
 * Gives the game the mouse, or the first finger that comes down on the picture.
 * @param {import("./engine.js").Engine} engine
 * @param {HTMLCanvasElement} canvas
 */
export function listenToPointer(engine, canvas) {
  /** @type {number | null} The pointer that is held down. */
  let held = null;

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  const pixelOf = (event) => {
    const box = canvas.getBoundingClientRect();
    return [(event.clientX - box.left) * engine.width / box.width,
            (event.clientY - box.top) * engine.height / box.height];
  };

  canvas.addEventListener("pointerdown", (event) => {
    engine.click(...pixelOf(event));
    held ??= event.pointerId;
    if (held === event.pointerId) engine.point(...pixelOf(event), true);
  });
  // These listen to the whole page, so that a drag may leave the picture.
  addEventListener("pointermove", (event) => {
    if (held === event.pointerId || (held === null && event.pointerType !== "touch"))
      engine.point(...pixelOf(event), held !== null);
  });
  addEventListener("pointerup", (event) => {
    if (held !== event.pointerId) return;
    held = null;
    engine.point(...pixelOf(event), false);
    if (event.pointerType === "touch") engine.losePointer();
  });

  const lose = () => {
    held = null;
    engine.losePointer();
  };
  addEventListener("pointercancel", (event) => held === event.pointerId && lose());
  addEventListener("blur", lose);
  document.documentElement.addEventListener("pointerleave", () => held === null && lose());
}
