// editor/formats/export/js/minifier.h says how an export fills in the upper-case constants.

/** Whether the export has tile maps. */
const FLIPS = true;
/** Whether it has a colour that is neither clear nor opaque. */
const BLENDS = true;

/**
 * @param {ImageData} image
 * @param {{width: number, pixels: number[], palette: number[][]}} sprite
 * @param {number[]} frame
 * @param {number} x
 * @param {number} y
 * @param {number[][]} palette Red, green, blue and alpha for each index.
 * @param {number} flips 1 swaps the axes, and then 2 mirrors top to bottom and 4 left to right.
 */
export const draw = (image, sprite, [left, top, width, height], x, y, palette = sprite.palette,
                     flips = 0) => {
  for (let at = 0; at < width * height; at++) {
    let column = at % width;
    let row = at / width | 0;
    let color = palette[sprite.pixels[(row + top) * sprite.width + column + left]];
    if (FLIPS) {
      if (flips & 1) [column, row] = [row, column];
      if (flips & 2) row = (flips & 1 ? width : height) + ~row;
      if (flips & 4) column = (flips & 1 ? height : width) + ~column;
    }
    if (BLENDS) {
      const under = 4 * ((row + y) * image.width + column + x);
      const kept = image.data[under + 3] * (1 - color?.[3] / 255);
      if (kept)
        color = color.map((own, channel) => channel < 3
          ? (own * color[3] + image.data[under + channel] * kept) / (color[3] + kept)
          : own + kept);
    }
    // As unsigned numbers, places before the image lie far beyond it.
    if (color?.[3] && (row += y) >>> 0 < image.height && (column += x) >>> 0 < image.width)
      image.data.set(color, 4 * (row * image.width + column));
  }
};
