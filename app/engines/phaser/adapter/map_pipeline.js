import * as Phaser from "phaser";

const vertexShader = `
precision highp float;
uniform mat4 uProjectionMatrix;
uniform vec3 uToMapX;
uniform vec3 uToMapY;
attribute vec2 inPosition;
attribute vec2 inTexCoord;
attribute float inTexId;
attribute float inTintEffect;
attribute vec4 inTint;
varying vec2 uv;
varying vec2 mapUv;
varying vec4 tint;
varying float upwards;
void main() {
  gl_Position = uProjectionMatrix * vec4(inPosition, 1.0, 1.0);
  uv = inTexCoord;
  mapUv = vec2(dot(uToMapX, vec3(inPosition, 1.0)), dot(uToMapY, vec3(inPosition, 1.0)));
  tint = vec4(inTint.bgr * inTint.a, inTint.a);
  upwards = sign(uProjectionMatrix[1][1]) + 0.0 * (inTexId + inTintEffect);
}`;

const declarations = `
precision highp float;
uniform sampler2D uMainSampler;
uniform sampler2D uSecond;
varying vec2 uv;
varying vec2 mapUv;
varying vec4 tint;
varying float upwards;`;

/** Multiplies a sprite by the light map, which is the second texture. */
export const lightShader = `${declarations}
void main() {
  gl_FragColor = texture2D(uMainSampler, uv) * tint * texture2D(uSecond, mapUv);
}`;

/** Draws the refraction map as the pixels that it brings, from a copy of what is behind. */
export const refractionShader = `${declarations}
uniform vec4 uAxes;
uniform vec2 uTargetSize;
void main() {
  vec2 way = floor(texture2D(uMainSampler, uv).rg * 255.0 + 0.5) - 128.0;
  if (way == vec2(0.0)) discard;
  vec2 shift = (way.x * uAxes.xy + way.y * uAxes.zw) * vec2(1.0, upwards);
  gl_FragColor = texture2D(uSecond, (gl_FragCoord.xy + shift) / uTargetSize);
}`;

/** Draws sprites with a second texture, and with each pixel's place in a view's picture. */
export class MapPipeline extends Phaser.Renderer.WebGL.Pipelines.SinglePipeline {
  /** @type {(pipeline: MapPipeline) => WebGLTexture | null} Sets the uniforms, and returns the second texture. */
  prepare = () => null;

  /**
   * @param {Phaser.Game} game
   * @param {string} fragShader
   */
  constructor(game, fragShader) {
    super({ game, vertShader: vertexShader, fragShader });
  }

  onBeforeFlush() {
    const { gl } = this;
    gl.activeTexture(gl.TEXTURE1);
    const second = this.prepare(this);
    gl.activeTexture(gl.TEXTURE1); // Phaser leaves unit 0 active when it makes a texture.
    gl.bindTexture(gl.TEXTURE_2D, second);
    gl.activeTexture(gl.TEXTURE0);
    this.set1i("uSecond", 1);
  }
}
