import { element, onPress } from "./elements.js";

/** In seconds. On a crowded machine, effects that come a little later are better than gaps. */
const shortestBuffer = 0.06;
const longestBuffer = 0.24;
/** A buffer must be queued this long before it is due, or its start may be lost. */
const leastNotice = 0.02;
/** In milliseconds. A context may say that it runs while its device has not started, or has stopped. */
const longestStandstill = 250;
const mutedKey = "dabble-muted";

/** Plays the game's mix as buffers laid end to end, which needs no worklet and so no server. */
export class Sound {
  context = new AudioContext();
  volume = new GainNode(this.context);
  buffered = shortestBuffer;
  /** The context's frame at which the next buffer starts. */
  next = 0;
  starvedAt = -Infinity;
  /** The context's time, and the page's when that was first seen. */
  lastSeen = { time: 0, at: -Infinity };
  muted = false;

  constructor() {
    try {
      this.muted = localStorage.getItem(mutedKey) === "true";
    } catch {
      // Storage is denied.
    }
    this.volume.gain.value = this.muted ? 0 : 1;
    this.volume.connect(this.context.destination);
    this.context.addEventListener("statechange", () => this.showState());
    // Browsers allow sound only after a gesture, and differ in which ones count.
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"])
      addEventListener(type, () => this.isLocked() && this.context.resume().catch(console.warn));
    let wasLocked = false;
    element("mute").addEventListener("pointerdown", () => (wasLocked = this.isLocked()));
    onPress(element("mute"), () => {
      this.setMuted(!this.muted && !wasLocked);
      wasLocked = false;
    });
    this.showState();
  }

  /** @param {boolean} muted */
  setMuted(muted) {
    this.muted = muted;
    this.volume.gain.setTargetAtTime(muted ? 0 : 1, this.context.currentTime, 0.01);
    this.showState();
    try {
      localStorage.setItem(mutedKey, String(muted));
    } catch {
      // Denied, or full.
    }
  }

  isLocked() {
    return this.context.state !== "running";
  }

  showState() {
    element("mute").classList.toggle("silent", this.muted || this.isLocked());
    element("mute").ariaPressed = String(!this.muted);
  }

  /**
   * Tops the queue up. Returns when the music of the game's present tick is heard, by the page's
   * clock, or NaN if there is none.
   * @param {import("./engine.js").Engine} engine
   */
  feed(engine) {
    const { currentTime: now, sampleRate: rate } = this.context;
    if (now !== this.lastSeen.time) this.lastSeen = { time: now, at: performance.now() };
    if (this.isLocked() || performance.now() - this.lastSeen.at > longestStandstill) {
      engine.dropSound();
      return NaN;
    }
    if (this.next < now * rate) {
      if (now - this.starvedAt < 5) this.buffered = Math.min(2 * this.buffered, longestBuffer);
      this.starvedAt = now;
      this.next = Math.ceil((now + leastNotice) * rate);
    }
    const frames = Math.max(0, Math.ceil((now + this.buffered) * rate) - this.next);
    // Even with no frames, this brings the mixer up to the present tick.
    const stereo = engine.mix(frames, rate);
    if (frames > 0) this.queue(stereo);

    const { contextTime = 0, performanceTime = 0 } = this.context.getOutputTimestamp();
    if (contextTime === 0) return NaN;
    return performanceTime + 1000 * (this.next / rate - contextTime - engine.musicLead());
  }

  /** @param {Float32Array} stereo */
  queue(stereo) {
    const { sampleRate } = this.context;
    const buffer = new AudioBuffer({ length: stereo.length / 2, numberOfChannels: 2, sampleRate });
    for (const side of [0, 1]) {
      const samples = buffer.getChannelData(side);
      for (let i = 0; i < samples.length; i++) samples[i] = stereo[2 * i + side];
    }
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.volume);
    source.start(this.next / sampleRate);
    this.next += buffer.length;
  }
}
