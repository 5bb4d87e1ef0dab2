// Decodes what editor/formats/export/js/context_model.cpp encodes, and must agree with it to the bit.
// editor/formats/export/js/minifier.h says how an export fills in the upper-case constants.

/** Six bits a character, for all planes in the order in which they are unpacked. */
const DIGITS = "";
/** Whether a value is found by counting up to it. Otherwise it is found by halving. */
const COUNTS_UP = true;
/** What both counts of a new context start at. */
const PRIOR = 4;
/** How many contexts are told apart. An array of them is several times as quick as an object. */
const SLOTS = 4e6;
/** @type {Record<number, number[]>} */
const TABLE = Array(SLOTS);

const digits = DIGITS;
/** For each context, how wrong the model was in all when the answer was no, and when it was yes. */
const counts = TABLE;
let range = 1;
let offset = 0;
let read = 0;

/**
 * @param {number} width
 * @param {number} count
 * @param {number} half The first guess when halving: a power of two.
 * @param {number} stride From a pixel to the same one of the next frame.
 * @returns {number[]}
 */
export const unpack = (width, count, half, stride) => {
  const FIRST_GUESS = half;
  // Each link makes a context, from the one before it and the value that lies so far back. Below
  // zero it only asks how that value compares with the guess. Zero starts anew, from the guess.
  const LINKS = [-1, -width, 0, 1, width, stride];

  const values = Array(count).fill(FIRST_GUESS);
  for (let at = 0; at < count;) {
    let key = 1;
    let odds = 1;
    const pairs = LINKS.map((back, link) => counts[
      key = ((back ? key : link) * 467 -
        ~(back < 0 ? Math.sign(values[at + back] - values[at]) : values[at - back])) % SLOTS
    ] ||= [PRIOR, PRIOR]);
    pairs.map(pair => odds *= pair[1] / pair[0]);

    for (; range < 1e7; range *= 64) offset = offset * 64 | digits.charCodeAt(read++) % 64;
    // `odds` becomes the part of the range that stands for no, and then the part that was wrong.
    odds = (range - 2) / ++odds | 1;
    const answer = offset < odds ? (odds = range - odds, 0) : (offset -= odds, 1);
    pairs.map(pair => pair[answer] += odds / range);
    range -= odds;

    if (COUNTS_UP) {
      answer ? values[at]++ : at++;
    } else {
      const step = values[at] & -values[at];
      values[at] += step * answer - step + (step >> 1);
      at += step & 1;
    }
  }
  return values;
};
