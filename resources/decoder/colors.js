/**
 * @param {string} digits `rrggbbaa` for each colour.
 * @returns {number[][] | undefined}
 */
export const colors = digits =>
  digits.match(/.{8}/g)?.map(color => [0, 2, 4, 6].map(at => +("0x" + color[at] + color[at + 1])));
