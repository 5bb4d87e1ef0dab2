// Compiles only if the adapter has all that its declarations promise.

import type * as Made from "../../app/engines/phaser/adapter/index.js";
import type * as Declared from "../../app/engines/phaser/dabble.js";

type Keeps<Promised, Actual extends Promised> = Actual;

export type Kept = [
  Keeps<Declared.Bundle, Made.Bundle>,
  Keeps<Declared.Entity, Made.Entity>,
  Keeps<Declared.View, Made.View>,
  Keeps<Declared.World, Made.World>,
];
