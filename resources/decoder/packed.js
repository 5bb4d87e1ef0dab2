// Reads what editor/formats/export/js/packed_planes.cpp writes.
// editor/formats/export/js/minifier.h says how an export fills in the upper-case constants.

/** Otherwise each character is a byte. */
const BASE64 = true;
/** Whether there are bytes from 0x80 to 0x9f, most of which browsers read as other characters. */
const HAS_MOVED = true;
/** Those 32 bytes in order, which therefore move in the same way. */
const MOVED = "";

/**
 * @param {string} text Row by row, most significant bit first, with no padding.
 * @param {number} count
 * @param {number} bits For each value.
 * @returns {number[]}
 */
export const unpack = (text, count, bits) => {
  const values = Array(count).fill(0);
  if (BASE64) {
    text = atob(text);
  }
  for (let at = 0; at < count * bits; at++) {
    let byte = text.charCodeAt(at / 8);
    if (HAS_MOVED) {
      byte = byte < 256 ? byte : 128 + MOVED.indexOf(text[at / 8 | 0]);
    }
    values[at / bits | 0] += values[at / bits | 0] + (byte >> 7 - at % 8 & 1);
  }
  return values;
};
