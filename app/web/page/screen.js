import { element, onPress } from "./elements.js";

/** Shows the game's picture, as large as fits with a whole number of the display's pixels to each. */
export class Screen {
  /** @param {import("./engine.js").Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
    this.canvas.width = engine.width;
    this.canvas.height = engine.height;
    this.canvas.hidden = false;
    this.context = /** @type {CanvasRenderingContext2D} */ (
      this.canvas.getContext("2d", { alpha: false }));
    this.fit();
    addEventListener("resize", () => this.fit());
    this.canvas.addEventListener("pointerdown", (event) => {
      const box = this.canvas.getBoundingClientRect();
      engine.click((event.clientX - box.left) * engine.width / box.width,
                   (event.clientY - box.top) * engine.height / box.height);
    });
    element("full").hidden = !document.fullscreenEnabled;
    onPress(element("full"), () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  }

  fit() {
    const { width, height } = this.engine;
    const across = Math.round(innerWidth * devicePixelRatio);
    const down = Math.round(innerHeight * devicePixelRatio);
    const most = Math.min(across / width, down / height);
    const zoom = Math.floor(most) || most;
    const length = (/** @type {number} */ pixels) => `${Math.floor(pixels) / devicePixelRatio}px`;
    // On an upright phone, thumbs need the room below it.
    const above = down > across ? 1 / 3 : 1 / 2;
    Object.assign(this.canvas.style, {
      width: length(width * zoom),
      height: length(height * zoom),
      left: length((across - width * zoom) / 2),
      top: length((down - height * zoom) * above),
    });
  }

  draw() {
    this.context.putImageData(this.engine.draw(), 0, 0);
  }
}
