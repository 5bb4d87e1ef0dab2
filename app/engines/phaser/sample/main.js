// A small game with its own player and ground, and with the pond, the spider and the fountain of
// Dabble's sample Marsh. The arrows walk and swim, and Space jumps.

import * as Phaser from "phaser";
import { Bundle, World } from "./dabble/dabble.js";

const bundle = await Bundle.load({ live: true });
const walkSpeed = 90;
const jumpSpeed = 200;
const ledges = [[0, 112, 176, 68], [176, 160, 96, 20], [272, 112, 48, 68], [208, 80, 32, 6],
                [-16, 0, 16, 180], [320, 0, 16, 180]];

/**
 * An image that is made of rectangles, each a colour with its left, top, width and height.
 * @param {Phaser.Scene} scene
 * @param {string} key
 * @param {number} width
 * @param {number} height
 * @param {number[][]} boxes
 */
function paint(scene, key, width, height, boxes) {
  const graphics = scene.make.graphics();
  for (const [color, x, y, across, down] of boxes) graphics.fillStyle(color).fillRect(x, y, across, down);
  graphics.generateTexture(key, width, height).destroy();
  return key;
}

class Spring extends Phaser.Scene {
  create() {
    const sky = [0x201c48, 0x302458, 0x482e6c, 0x68397c, 0x944884, 0xc45c84, 0xec8484];
    const scenery = this.add.image(160, 90, paint(this, "scenery", 320, 180, [
      ...sky.map((color, i) => [color, 0, 16 * i, 320, 16]), [0x2a1e3a, 0, 112, 320, 68],
      ...ledges.flatMap(([x, y, width, height]) =>
        [[0x402a46, x, y, width, height], [0x2c7c58, x, y, width, 4], [0x54ac54, x, y, width, 2]])]));
    const player = this.physics.add.image(24, 100, paint(this, "player", 10, 16, [
      [0x120e22, 0, 0, 10, 16], [0xffa030, 1, 1, 8, 14], [0x120e22, 4, 3, 5, 4], [0x80f4e4, 5, 4, 4, 2]]));

    const world = new World(this, bundle, { level: "spring" });
    for (const [x, y, width, height] of ledges) {
      this.physics.add.collider(player, this.physics.add.existing(this.add.zone(x, y, width, height).setOrigin(0), true));
      world.addRectangle({ x, y, width, height });
    }
    this.fountain = world.start("fountain", 64, 105.5);
    world.start("spider", 130, 96);
    world.start("pond", 224, 139);
    const body = world.addBody(player, 10, 16, { player: true });
    // The pond's z is 2, so it is drawn over the player.
    world.addView({ front: { z: 1 } }).setDepth(1).light(scenery, player);
    player.setDepth(2);
    world.addView({ back: { z: 1 } }).setDepth(3);

    const keys = this.input.keyboard?.createCursorKeys();
    this.events.on(Phaser.Scenes.Events.UPDATE, (/** @type {number} */ _time, /** @type {number} */ delta) => {
      const x = Number(keys?.right.isDown) - Number(keys?.left.isDown);
      const y = Number(keys?.down.isDown) - Number(keys?.up.isDown);
      const swim = body.swim(player.body.velocity, { x, y }, delta);
      player.body.setAllowGravity(!swim);
      player.setRotation(swim?.rotation ?? 0).setFlipX(x === 0 ? player.flipX : x < 0);
      if (swim) player.setVelocity(swim.velocity.x, swim.velocity.y);
      else player.setVelocityX(x * walkSpeed);
      if (keys?.space.isDown && (swim ? swim.atSurface : player.body.touching.down)) player.setVelocityY(-jumpSpeed);
    });
  }
}

export const game = new Phaser.Game({
  type: Phaser.WEBGL,
  width: 320,
  height: 180,
  pixelArt: true,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: "arcade", arcade: { gravity: { x: 0, y: 520 } } },
  scene: Spring,
});
