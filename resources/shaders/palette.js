// Colours an indexed page of a Dabble atlas in Phaser 3, with WebGL. A pixel's grey level is its index.

import * as Phaser from "phaser";

// Phaser premultiplies the palettes as it loads them, and blends premultiplied colours.
const fragShader = `
precision highp float;
uniform sampler2D uMainSampler;
uniform sampler2D uPalettes;
uniform float uRow;
varying vec2 outTexCoord;
varying float outTintEffect;
varying vec4 outTint;
void main() {
  float index = floor(texture2D(uMainSampler, outTexCoord).r * 255.0 + 0.5);
  vec4 color = texture2D(uPalettes, vec2((index + 0.5) / 256.0, uRow));
  vec3 tinted = outTint.bgr * (outTintEffect > 0.5 ? vec3(color.a) : color.rgb);
  gl_FragColor = vec4(tinted, color.a) * outTint.a;
}`;

class PalettePipeline extends Phaser.Renderer.WebGL.Pipelines.SinglePipeline {
  /**
   * @param {Phaser.Game} game
   * @param {string} key
   * @param {number} row
   */
  constructor(game, key, row) {
    super({ game, fragShader });
    this.paletteKey = key;
    this.row = row;
  }

  onBeforeFlush() {
    const { glTexture, height } = this.game.textures.getFrame(this.paletteKey);
    this.bindTexture(glTexture, 1).set1i("uPalettes", 1).set1f("uRow", (this.row + 0.5) / height);
    this.gl.activeTexture(this.gl.TEXTURE0);
  }
}

/**
 * Draws a sprite of an indexed page in one of the palettes. Call it again to change the palette.
 * @param {Phaser.GameObjects.Sprite | Phaser.GameObjects.Image} sprite
 * @param {string} key The key that palettes.png was loaded under.
 * @param {number} row Which palette, counted from 0 at the top.
 */
export function setPalette(sprite, key, row) {
  const { game } = sprite.scene;
  const { pipelines } = /** @type {Phaser.Renderer.WebGL.WebGLRenderer} */ (game.renderer);
  const name = `palette ${key} ${row}`;
  if (!pipelines.has(name)) pipelines.add(name, new PalettePipeline(game, key, row));
  for (const texture of [sprite.texture, game.textures.get(key)]) texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
  sprite.setPipeline(name);
}
