/** An instance, a body or a solid. Places are in pixels with y down, and angles are clockwise. */
export class Entity {
  isRemoved = false;

  /**
   * @param {import("./world.js").World} world
   * @param {number} handle
   */
  constructor(world, handle) {
    this.world = world;
    this.handle = handle;
  }

  /**
   * @private
   * @param {string} name
   * @param {...(number | boolean)} values
   */
  call(name, ...values) {
    this.world.library.call(`entity_${name}`, this.world.handle, this.handle, ...values);
    return this;
  }

  /** @private */
  pose() {
    const [x, y, vx, vy, angle, , , flipped, , inLiquid, particles] =
      this.world.library.fields(7, 4, "entity_pose", this.world.handle, this.handle);
    return { ...this.world.toPixels(x, y), velocity: this.world.toPixels(vx, vy), angle, flipped, inLiquid, particles };
  }

  get x() { return this.pose().x; }
  get y() { return this.pose().y; }
  get velocity() { return this.pose().velocity; }
  get rotation() { return -this.pose().angle; }
  get flipX() { return this.pose().flipped !== 0; }
  get isInLiquid() { return this.pose().inLiquid !== 0; }
  get particleCount() { return this.pose().particles; }

  /**
   * @param {number} x
   * @param {number} y
   */
  setPosition(x, y) {
    return this.call("move", ...this.world.toUnits(x, y));
  }

  /** @param {{x: number, y: number} | null} target */
  follow(target) {
    if (target) this.world.followed.set(this, target);
    else this.world.followed.delete(this);
    return this;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  teleport(x, y) {
    return this.call("place", ...this.world.toUnits(x, y));
  }

  launch(vx = 0, vy = 0) {
    return this.follow(null).call("release", ...this.world.toUnits(vx, vy));
  }

  /** @param {number} radians */
  setRotation(radians) {
    return this.call("turn", -radians);
  }

  /** @param {boolean} flipped */
  setFlipX(flipped) {
    return this.call("flip", flipped);
  }

  setTint(color = 0xffffff, alpha = 1) {
    return this.call("tint", (color << 8) | Math.round(255 * Math.min(1, Math.max(0, alpha))));
  }

  burst(count = 0) {
    return this.call("burst", count);
  }

  stop() {
    return this.call("stop", true);
  }

  start() {
    return this.call("stop", false);
  }

  destroy() {
    if (!this.isRemoved) this.call("remove");
    this.world.forget(this.handle);
  }

  /** @param {string} name */
  getPart(name) {
    return this.world.entityFrom("entity_find", this.handle, name);
  }

  /** @param {string} path */
  get(path) {
    return this.world.library.json("get", this.world.handle, this.handle, path);
  }

  /**
   * @param {string} path
   * @param {unknown} value
   */
  set(path, value) {
    this.world.library.call("set", this.world.handle, this.handle, path, JSON.stringify(value));
    return this;
  }

  /**
   * @param {{x: number, y: number}} velocity
   * @param {{x: number, y: number}} direction
   * @param {number} delta
   */
  swim(velocity, direction, delta, boost = false) {
    const { world } = this;
    const [vx, vy, angle, swimming, atSurface, flipped] = world.library.fields(
      3, 3, "body_swim", world.handle, this.handle, ...world.toUnits(velocity.x, velocity.y),
      direction.x, -direction.y, boost, delta / 1000);
    return swimming === 0 ? null
      : { velocity: world.toPixels(vx, vy), rotation: -angle, atSurface: atSurface !== 0, flipX: flipped !== 0 };
  }
}
