// Dabble for Phaser 3. `../dabble.d.ts` and the manual's page "Phaser" describe it.

export { Bundle } from "./bundle.js";
export { Entity } from "./entity.js";
export { View } from "./view.js";
export { World } from "./world.js";
