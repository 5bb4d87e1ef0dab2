/** In seconds. */
const buffered = 0.08;
const leastNotice = 0.02;

/** Plays a world's mix through Phaser's sound manager, as buffers laid end to end. */
export class Speaker {
  /** The context's frame at which the next buffer starts. */
  next = 0;

  /** @param {import("phaser").Sound.WebAudioSoundManager} manager */
  constructor(manager) {
    this.manager = manager;
  }

  /**
   * @param {import("../../../web/library.js").Library} library
   * @param {number} world
   */
  feed(library, world) {
    const { context, destination } = this.manager;
    if (context.state !== "running") return library.call("sound_drop", world);
    const { currentTime: now, sampleRate } = context;
    if (this.next < now * sampleRate) this.next = Math.ceil((now + leastNotice) * sampleRate);
    const length = Math.ceil((now + buffered) * sampleRate) - this.next;
    if (length <= 0) return;
    const stereo = library.mix(world, length, sampleRate);
    const buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate });
    for (const side of [0, 1]) {
      const samples = buffer.getChannelData(side);
      for (let i = 0; i < length; i++) samples[i] = stereo[2 * i + side];
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(destination);
    source.start(this.next / sampleRate);
    this.next += length;
  }
}
