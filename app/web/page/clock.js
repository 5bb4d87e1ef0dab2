// Times are the page's, in milliseconds.

export const tickLength = 1000 / 60;

/** A machine that cannot keep up plays slowly rather than falling ever further behind. */
const mostTicksAtOnce = 4;
/** Frames at 60 Hz take one tick each, though they come this much early or late. */
const leeway = 3;
/** Within this, the sound device's time is approached and not jumped to. */
const jitter = 25;

/** Decides which ticks are due, at 60 a second whatever the display's rate. */
export class Clock {
  /** When the next tick ends. */
  due = 0;

  /**
   * The end of each tick to take in a frame.
   * @param {number} now
   */
  takeTicks(now) {
    if (now - this.due > 2 * mostTicksAtOnce * tickLength)
      this.due = now - (mostTicksAtOnce - 1) * tickLength;
    const ends = [];
    for (let limit = now + leeway; this.due <= limit && ends.length < mostTicksAtOnce;
         limit = now - leeway) {
      ends.push(this.due);
      this.due += tickLength;
    }
    return ends;
  }

  /**
   * The sound device keeps the time: each tick is shown as its music is heard.
   * @param {number} heardAt When the last tick's is, or NaN.
   */
  follow(heardAt) {
    const error = heardAt + tickLength - this.due;
    if (Number.isFinite(error)) this.due += Math.abs(error) > jitter ? error : error / 16;
  }
}
