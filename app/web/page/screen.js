import { element, onPress } from "./elements.js";
import { layOut, overlap } from "./layout.js";
import { listenToPointer } from "./pointer.js";

/**
 * @param {HTMLElement} part
 * @param {import("./layout.js").Box | undefined} box Without one, the style sheet places it.
 */
function place(part, box) {
  const length = (/** @type {number | undefined} */ pixels) => (pixels === undefined ? "" : `${pixels}px`);
  Object.assign(part.style,
    { left: length(box?.x), top: length(box?.y), width: length(box?.width), height: length(box?.height) });
}

/** Shows the game's picture, and places it and the controls on the page. */
export class Screen {
  /** All that the layout depended on, as JSON. */
  fitted = "";

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./touch.js").TouchControls} touch
   */
  constructor(engine, touch) {
    this.engine = engine;
    this.touch = touch;
    this.canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
    this.canvas.width = engine.width;
    this.canvas.height = engine.height;
    this.canvas.hidden = false;
    this.context = /** @type {CanvasRenderingContext2D} */ (
      this.canvas.getContext("2d", { alpha: false }));
    listenToPointer(engine, this.canvas);

    // An iPhone has no full screen for pages, and an iframe has it only where that is allowed.
    element("full").hidden = !document.fullscreenEnabled;
    onPress(element("full"), () =>
      (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
        .catch(console.warn));
  }

  /**
   * Call it on every frame: a phone that is turned may report its new size after its `resize` event,
   * and no event tells of a new safe area.
   */
  fit() {
    const { x, y, width, height } = element("safe").getBoundingClientRect();
    const safe = { x, y, width, height };
    const game = { width: this.engine.width, height: this.engine.height, hud: this.touch.hud };
    const wanted = this.touch.wanted();
    const given = JSON.stringify([safe, devicePixelRatio, game, wanted, this.touch.version]);
    if (given === this.fitted) return;
    this.fitted = given;
    const { picture, controls } = layOut(safe, devicePixelRatio, game, wanted);
    place(this.canvas, picture);
    place(element("paused"), picture);
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#pad, .key, button"))) {
      const box = controls.get(part.id);
      place(part, box);
      part.classList.toggle("over", box !== undefined && overlap(box, picture) > box.width * box.height / 8);
    }
    this.touch.fitLabels();
  }

  draw() {
    this.context.putImageData(this.engine.draw(), 0, 0);
  }
}
