import * as Phaser from "phaser";
import { lightShader, MapPipeline, refractionShader } from "./map_pipeline.js";

/**
 * @typedef {import("../../../web/library.js").Picture} Picture
 * @typedef {Phaser.Renderer.WebGL.WebGLRenderer} Renderer
 * @typedef {Phaser.GameObjects.Components.TransformMatrix} Matrix
 * @typedef {{layer?: string, z?: number}} Depth
 * @typedef {{back?: Depth, front?: Depth, camera?: "phaser" | "game", refracts?: boolean,
 *            entity?: import("./entity.js").Entity, width?: number, height?: number}} ViewOptions
 */

const largestSide = 4096;
const maps = { light: 0, refraction: 1 };

/** A texture that follows one of the library's pictures, by the rows that have changed. */
class PictureTexture {
  uploadedBytes = 0;
  /** @type {Phaser.Textures.Texture | null} */
  texture = null;

  /**
   * @param {Phaser.Scene} scene
   * @param {string} key
   */
  constructor(scene, key) {
    this.textures = scene.textures;
    this.gl = /** @type {Renderer} */ (scene.renderer).gl;
    this.key = key;
  }

  get webGLTexture() {
    return this.texture?.source[0].glTexture?.webGLTexture ?? null;
  }

  /** @param {Picture} picture */
  update({ width, height, pixels, changes }) {
    const { gl } = this;
    if (this.texture?.source[0].width !== width || this.texture.source[0].height !== height) {
      this.destroy();
      this.texture = this.textures.addUint8Array(this.key, new Uint8Array(pixels.length), width, height);
      this.texture?.setFilter(Phaser.Textures.FilterMode.NEAREST);
      changes = [{ y: 0, height }];
    }
    if (changes.length === 0) return;
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    gl.bindTexture(gl.TEXTURE_2D, this.webGLTexture);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    for (const rows of changes) {
      const bytes = pixels.subarray(4 * width * rows.y, 4 * width * (rows.y + rows.height));
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, rows.y, width, rows.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      this.uploadedBytes += bytes.length;
    }
    gl.bindTexture(gl.TEXTURE_2D, bound);
  }

  destroy() {
    this.texture?.destroy();
    this.texture = null;
  }
}

/** Shows a world, or a range of its layers and z. It sorts and scrolls like any other image. */
export class View extends Phaser.GameObjects.Image {
  /** @type {Map<string, MapPipeline>} */
  mapPipelines = new Map();
  /** @type {WebGLTexture | null} */
  behind = null;

  /**
   * @param {import("./world.js").World} world
   * @param {ViewOptions} options
   */
  constructor(world, options) {
    const { scene, library } = world;
    if (scene.renderer.type !== Phaser.WEBGL) throw new Error("Dabble's views need Phaser's WebGL renderer.");
    super(scene, 0, 0, "__DEFAULT");
    this.world = world;
    this.options = options;
    this.handle = library.handle("view_create", world.handle);
    this.colors = new PictureTexture(scene, `dabble-${this.handle}`);
    this.lightMap = new PictureTexture(scene, `dabble-${this.handle}-light`);
    this.refractionMap = new PictureTexture(scene, `dabble-${this.handle}-refraction`);
    this.setOrigin(0);
    /** Of the last picture, in the world. */
    this.corner = { x: 0, y: 0 };
    for (const side of /** @type {const} */ (["back", "front"]))
      if (options[side]) this.call(`view_set_${side}`, options[side].layer ?? "", options[side].z ?? 0);
    if (options.entity) {
      this.call("view_set_entity", options.entity.handle);
      this.call("view_set_size", options.width ?? 128, options.height ?? 128);
    }
    world.views.add(this);
  }

  get uploadedBytes() {
    return this.colors.uploadedBytes;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  toWorld(x, y) {
    const pixel = this.getWorldTransformMatrix().applyInverse(x, y);
    return { x: this.corner.x + (pixel.x ?? 0), y: this.corner.y + (pixel.y ?? 0) };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {"up" | "down" | "away"} button
   */
  point(x, y, button) {
    const pixel = this.getWorldTransformMatrix().applyInverse(x, y);
    this.call("world_point", pixel.x ?? 0, pixel.y ?? 0, ["up", "down", "away"].indexOf(button));
    return this;
  }

  /**
   * @private
   * @param {string} name
   * @param {...(number | string)} values
   */
  call(name, ...values) {
    this.world.library.call(name, this.world.handle, this.handle, ...values);
  }

  /**
   * Has the view cover what the camera sees.
   * @private
   * @param {Phaser.Cameras.Scene2D.Camera} camera
   */
  aim(camera) {
    if (this.options.entity || this.options.camera === "game") return;
    const corners = [0, 1, 2, 3].map((i) =>
      camera.getWorldPoint(camera.x + (i % 2) * camera.width, camera.y + (i >> 1) * camera.height));
    const seen = Phaser.Geom.Rectangle.FromPoints(corners);
    // Sizes come in steps, so that zooming does not make a new texture in every frame.
    const side = (/** @type {number} */ pixels) => Math.min(largestSide, Math.ceil((pixels + 2) / 16) * 16);
    this.call("view_set_size", side(seen.width), side(seen.height));
    this.call("view_set_camera", ...this.world.toUnits(
      Math.floor(seen.centerX - camera.scrollX * (1 - this.scrollFactorX)),
      Math.floor(seen.centerY - camera.scrollY * (1 - this.scrollFactorY))));
  }

  /**
   * Takes the picture's place, and returns the matrix from its pixels to the screen's.
   * @private
   * @param {Picture} picture
   * @param {Phaser.Cameras.Scene2D.Camera} camera
   * @param {Matrix} [parent]
   */
  place(picture, camera, parent) {
    if (this.options.camera !== "game") this.setPosition(picture.left, picture.top);
    return Phaser.GameObjects.GetCalcMatrix(this, camera, parent).calc;
  }

  /**
   * @private
   * @param {keyof maps} name
   */
  mapOf(name) {
    return this.world.library.picture("view_map", this.world.handle, this.handle, maps[name]);
  }

  /**
   * @private
   * @param {keyof maps} name
   */
  pipelineFor(name) {
    const { pipelines } = /** @type {Renderer} */ (this.scene.renderer);
    let pipeline = this.mapPipelines.get(name);
    if (!pipeline) {
      pipeline = new MapPipeline(this.scene.game, name === "light" ? lightShader : refractionShader);
      pipelines.add(`dabble-${this.handle}-${name}`, pipeline);
      this.mapPipelines.set(name, pipeline);
    }
    return pipeline;
  }

  /** @param {...(Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Pipeline)} sprites */
  light(...sprites) {
    const pipeline = this.pipelineFor("light");
    let camera = this.scene.cameras.main;
    pipeline.onRender = (_scene, rendered) => { camera = /** @type {Phaser.Cameras.Scene2D.Camera} */ (rendered); };
    pipeline.prepare = () => {
      this.aim(camera);
      const picture = this.mapOf("light");
      this.lightMap.update(picture);
      const { a, b, c, d, e, f } = this.place(picture, camera).scale(picture.width, picture.height).invert();
      pipeline.set3f("uToMapX", a, c, e).set3f("uToMapY", b, d, f);
      return this.lightMap.webGLTexture;
    };
    for (const sprite of sprites) sprite.setPipeline(pipeline);
    return this;
  }

  /**
   * Has water bend what has been drawn so far.
   * @private
   * @param {Phaser.Cameras.Scene2D.Camera} camera
   * @param {Matrix} [parent]
   */
  refract(camera, parent) {
    const picture = this.mapOf("refraction");
    if (picture.isBlank) return;
    this.refractionMap.update(picture);
    const { a, b, c, d } = this.place(picture, camera, parent);
    const pipeline = this.pipelineFor("refraction");
    pipeline.prepare = ({ gl }) => {
      const [, , width, height] = gl.getParameter(gl.VIEWPORT);
      gl.bindTexture(gl.TEXTURE_2D, (this.behind ??= gl.createTexture()));
      gl.copyTexImage2D(gl.TEXTURE_2D, 0, gl.RGB, 0, 0, width, height, 0);
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
      for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
      pipeline.set4f("uAxes", a, b, c, d).set2f("uTargetSize", width, height);
      return this.behind;
    };
    this.setTexture(this.refractionMap.key);
    pipeline.batchSprite(this, camera, parent);
    pipeline.flush();
  }

  /**
   * Phaser calls it once the camera has moved, so the picture is never a frame late.
   * @param {Renderer} renderer
   * @param {View} _self
   * @param {Phaser.Cameras.Scene2D.Camera} camera
   * @param {Matrix} [parent]
   */
  renderWebGL(renderer, _self, camera, parent) {
    renderer.flush();
    this.aim(camera);
    const picture = this.world.library.picture("view_draw", this.world.handle, this.handle, null, null);
    this.colors.update(picture);
    this.corner = { x: picture.left, y: picture.top };
    if (this.options.refracts !== false) this.refract(camera, parent);
    this.setTexture(this.colors.key).place(picture, camera, parent);
    camera.addToRenderList(this);
    /** @type {Phaser.Renderer.WebGL.Pipelines.MultiPipeline} */ (this.pipeline).batchSprite(this, camera, parent);
  }

  /** @param {boolean} [fromScene] */
  destroy(fromScene) {
    if (this.world.views.delete(this)) {
      const { pipelines, gl } = /** @type {Renderer} */ (this.scene.renderer);
      for (const name of this.mapPipelines.keys()) pipelines.remove(`dabble-${this.handle}-${name}`);
      for (const pipeline of this.mapPipelines.values()) pipeline.prepare = () => null;
      for (const texture of [this.colors, this.lightMap, this.refractionMap]) texture.destroy();
      gl.deleteTexture(this.behind);
      this.call("view_destroy");
    }
    super.destroy(fromScene);
  }
}
