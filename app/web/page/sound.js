import { element, onPress } from "./elements.js";
import { store, stored } from "./storage.js";

/** In seconds. On a crowded machine, effects that come a little later are better than gaps. */
const shortestBuffer = 0.06;
const longestBuffer = 0.24;
/** A buffer must be queued this long before it is due, or its start may be lost. */
const leastNotice = 0.02;
/** No device delays sound for longer, so a timestamp that says so is wrong. */
const longestLatency = 0.6;
/** In milliseconds. A context may say that it runs while its device has not started, or has stopped. */
const longestStandstill = 250;
const mutedKey = "dabble-muted";

/**
 * The page's sound, or null where the browser has none to give.
 * @returns {Sound | null}
 */
export function openSound() {
  try {
    return new Sound();
  } catch (error) {
    console.warn(error);
    element("mute").hidden = true;
    return null;
  }
}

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
  /** Whether its time has stood still since it last ran. */
  hasStalled = false;
  muted = stored(mutedKey) === "true";

  constructor() {
    this.volume.gain.value = this.muted ? 0 : 1;
    this.volume.connect(this.context.destination);
    this.context.addEventListener("statechange", () => this.showState());
    // Browsers allow sound only after a gesture, and differ in which ones count.
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"])
      addEventListener(type, () => this.wake());
    let wasLocked = false;
    element("mute").addEventListener("pointerdown", () => (wasLocked = this.isLocked()));
    onPress(element("mute"), () => {
      this.setMuted(!this.muted && !wasLocked);
      wasLocked = false;
    });
    this.showState();
  }

  wake() {
    // After a call or another app, Safari's context may claim to run while its time stands still.
    if (this.hasStalled) this.context.suspend().catch(console.warn);
    if (this.hasStalled || this.isLocked()) this.context.resume().catch(console.warn);
    this.hasStalled = false;
  }

  /** @param {boolean} muted */
  setMuted(muted) {
    this.muted = muted;
    this.volume.gain.setTargetAtTime(muted ? 0 : 1, this.context.currentTime, 0.01);
    this.showState();
    store(mutedKey, String(muted));
  }

  /** Safari has the state "interrupted" besides the standard's "suspended". */
  isLocked() {
    return this.context.state !== "running";
  }

  showState() {
    element("mute").classList.toggle("silent", this.muted || this.isLocked());
    element("mute").setAttribute("aria-pressed", String(!this.muted));
  }

  /**
   * Tops the queue up. Returns when the music of the game's present tick is heard, by the page's
   * clock, or NaN if there is none.
   * @param {import("./engine.js").Engine} engine
   */
  feed(engine) {
    const { currentTime: now, sampleRate: rate } = this.context;
    if (now !== this.lastSeen.time) this.lastSeen = { time: now, at: performance.now() };
    const standsStill = performance.now() - this.lastSeen.at > longestStandstill;
    this.hasStalled = standsStill && now > 0 && !this.isLocked();
    if (this.isLocked() || standsStill) return NaN;
    if (this.next < now * rate) {
      if (now - this.starvedAt < 5) this.buffered = Math.min(2 * this.buffered, longestBuffer);
      this.starvedAt = now;
      this.next = Math.ceil((now + leastNotice) * rate);
    }
    const frames = Math.max(0, Math.ceil((now + this.buffered) * rate) - this.next);
    // Even with no frames, this brings the mixer up to the present tick.
    const { stereo, lead } = engine.mix(frames, rate);
    if (frames > 0) this.queue(stereo);
    return this.whenHeard(this.next / rate - lead);
  }

  /** Whether what the game plays now can be heard. */
  isRunning() {
    return !this.isLocked() && performance.now() - this.lastSeen.at <= longestStandstill;
  }

  /**
   * The page's time at which a time of the context's is heard.
   * @param {number} time
   */
  whenHeard(time) {
    const { contextTime = 0, performanceTime = 0 } = this.context.getOutputTimestamp();
    const stamped = performanceTime + 1000 * (time - contextTime);
    const undelayed = this.lastSeen.at + 1000 * (time - this.lastSeen.time);
    const isCredible = contextTime > 0 && Math.abs(stamped - undelayed) < 1000 * longestLatency;
    return isCredible ? stamped : undelayed + 1000 * (this.context.outputLatency ?? 0);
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
