// Where the picture and the touch controls go. Lengths are CSS pixels.

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 *
 * @typedef {object} Wanted The controls to lay out, each by an id.
 * @property {string[]} pad The direction pad, or nothing.
 * @property {string[]} buttons
 * @property {string[]} lanes A rhythm's, from left to right.
 * @property {string[]} tools Mute, full screen and pause.
 *
 * @typedef {{width: number, height: number, boxes: [string, Box][]}} Group Controls that stay together.
 * @typedef {{picture: Box, controls: Map<string, Box>}} Layout
 */

/** The sides of a button that are tried, down to the least that a thumb can hit. */
const units = [76, 68, 60, 52, 48, 44];
const toolSide = 40;
const gap = 4;
/** Between a control and the safe area's edge, where there is room to spare. */
const widestMargin = 16;

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  const shared = (/** @type {"x" | "y"} */ from, /** @type {"width" | "height"} */ length) =>
    Math.max(0, Math.min(a[from] + a[length], b[from] + b[length]) - Math.max(a[from], b[from]));
  return shared("x", "width") * shared("y", "height");
}

/**
 * Rows that fill from the bottom. With `fromRight`, the first control is nearest to a right thumb.
 * @param {string[]} ids
 * @param {{columns: number, width: number, height?: number, spacing?: number, fromRight?: boolean}} shape
 * @returns {Group}
 */
function grid(ids, { columns, width, height = width, spacing = gap, fromRight = false }) {
  const across = Math.min(columns, ids.length);
  const down = Math.ceil(ids.length / columns);
  return {
    width: Math.max(0, across * (width + spacing) - spacing),
    height: Math.max(0, down * (height + spacing) - spacing),
    boxes: ids.map((id, i) => [id, {
      x: (fromRight ? across - 1 - i % columns : i % columns) * (width + spacing),
      y: (down - 1 - Math.floor(i / columns)) * (height + spacing), width, height }]),
  };
}

/**
 * Groups one above another, from the top.
 * @param {Group[]} groups
 * @param {number} align 0 is left and 1 is right.
 * @returns {Group}
 */
function stack(groups, align) {
  const width = Math.max(...groups.map((group) => group.width));
  /** @type {Group["boxes"]} */
  const boxes = [];
  let y = 0;
  for (const group of groups.filter(({ height }) => height > 0)) {
    boxes.push(...moved(group, (width - group.width) * align, y));
    y += group.height + 2 * gap;
  }
  return { width, height: Math.max(0, y - 2 * gap), boxes };
}

/**
 * @param {Group} group
 * @param {number} x
 * @param {number} y
 * @returns {Group["boxes"]}
 */
function moved({ boxes }, x, y) {
  return boxes.map(([id, box]) => [id, { ...box, x: box.x + x, y: box.y + y }]);
}

/**
 * What each thumb gets.
 * @param {Wanted} wanted
 * @param {number} unit
 * @param {number} columns Of buttons.
 */
function thumbsOf({ pad, buttons, lanes }, unit, columns) {
  const half = Math.ceil(lanes.length / 2);
  const lane = { columns: 2, width: unit, height: Math.round(1.5 * unit) };
  return {
    left: stack([grid(pad, { columns: 1, width: 2 * unit }), grid(lanes.slice(0, half), lane)], 0),
    right: stack([grid(buttons, { columns, width: unit, spacing: Math.round(unit / 6), fromRight: true }),
                  grid(lanes.slice(half), lane)], 1),
  };
}

/**
 * @param {Box} safe
 * @param {Box} picture
 * @param {Wanted} wanted
 * @param {number} unit
 * @returns {Layout | undefined}
 */
function below(safe, picture, wanted, unit) {
  for (const columns of [2, 3, 4]) {
    const { left, right } = thumbsOf(wanted, unit, columns);
    const tools = grid(wanted.tools, { columns: 3, width: toolSide });
    const thumbs = Math.max(left.height, right.height);
    const across = safe.width - left.width - right.width - 2 * gap;
    // The tools go between the thumbs if they fit there, and else in a row above the picture.
    const isBetween = across >= tools.width + 2 * widestMargin && safe.width > safe.height;
    const top = isBetween ? 0 : tools.height + gap;
    const spare = safe.height - picture.height - Math.max(thumbs, isBetween ? tools.height : 0) - top - gap;
    if (across < 0 || spare < 0) continue;
    const side = Math.min(widestMargin, across / 2);
    const floor = safe.y + safe.height - Math.min(3 * widestMargin, spare / 4);
    const end = safe.x + safe.width - side;
    const over = Math.min(gap, spare / 4);
    return {
      picture: { ...picture, y: safe.y + top + over + spare * 0.35 },
      controls: new Map([
        ...moved(left, safe.x + side, floor - left.height),
        ...moved(right, end - right.width, floor - right.height),
        ...(isBetween ? moved(tools, safe.x + left.width + gap + (across - tools.width) / 2, floor - tools.height)
                      : moved(tools, end - tools.width, safe.y + over)),
      ]),
    };
  }
  return undefined;
}

/**
 * The controls in two columns, with the tools at the top of one.
 * @param {Box} safe
 * @param {Wanted} wanted
 * @param {number} unit
 */
function columnsOf(safe, wanted, unit) {
  const tools = grid([...wanted.tools].reverse(), { columns: 1, width: toolSide });
  const mostRows = Math.max(1, Math.floor(0.6 * safe.height / unit));
  const { left, right } = thumbsOf(wanted, unit, Math.max(1, Math.ceil(wanted.buttons.length / mostRows)));
  const onLeft = left.height > 0 && right.height + tools.height + 2 * gap > safe.height;
  const leftWidth = Math.max(left.width, onLeft ? tools.width : 0);
  const rightWidth = Math.max(right.width, onLeft ? 0 : tools.width);
  const spareHeight =
    safe.height - Math.max(left.height + (onLeft ? tools.height : 0), right.height + (onLeft ? 0 : tools.height)) - gap;
  return { left, right, tools, onLeft, leftWidth, rightWidth, spareHeight };
}

/**
 * @param {Box} safe
 * @param {Box} picture
 * @param {Wanted} wanted
 * @param {number} unit
 * @returns {Layout | undefined}
 */
function beside(safe, picture, wanted, unit) {
  const { left, right, tools, onLeft, leftWidth, rightWidth, spareHeight } = columnsOf(safe, wanted, unit);
  const spare = safe.width - picture.width - leftWidth - rightWidth - 2 * gap;
  if (spare < 0 || spareHeight < 0) return undefined;
  // The picture leaves the middle only as far as it must.
  const end = safe.x + safe.width;
  const x = Math.max(safe.x + leftWidth + gap + Math.min(gap, spare / 2),
                     Math.min(picture.x, end - rightWidth - gap - Math.min(gap, spare / 2) - picture.width));
  const leftEdge = safe.x + Math.min(2 * widestMargin, (x - safe.x - leftWidth) / 2);
  const rightEdge = end - Math.min(2 * widestMargin, (end - x - picture.width - rightWidth) / 2);
  const floor = safe.y + safe.height - Math.min(2 * widestMargin, spareHeight / 2);
  const top = safe.y + Math.min(2 * gap, spareHeight / 2);
  return {
    picture: { ...picture, x },
    controls: new Map([
      ...moved(left, leftEdge, floor - left.height),
      ...moved(right, rightEdge - right.width, floor - right.height),
      ...moved(tools, onLeft ? leftEdge : rightEdge - tools.width, top),
    ]),
  };
}

/**
 * With no room elsewhere, the controls lie over the picture's edges. Each group slides along its edge
 * to where it hides the least of the HUD.
 * @param {Box} safe
 * @param {Box} picture
 * @param {Wanted} wanted
 * @param {Box[]} hud
 * @returns {Layout}
 */
function over(safe, picture, wanted, hud) {
  const { left, right } = columnsOf(safe, wanted, 52);
  /** @type {Group["boxes"]} */
  const placed = [];
  /** @type {(group: Group, isRight: boolean, isLow: boolean) => [number, Group["boxes"]]} */
  const bestOnEdge = (group, isRight, isLow) => {
    const x = isRight ? safe.x + safe.width - group.width - gap : safe.x + gap;
    const reach = Math.max(0, safe.height - group.height - 2 * gap);
    /** @type {[number, Group["boxes"]]} */
    let best = [Infinity, []];
    for (let shift = 0; shift <= reach; shift += 2) {
      const box = { ...group, x, y: safe.y + gap + (isLow ? reach - shift : shift) };
      const covered = (/** @type {Box[]} */ areas) => areas.reduce((sum, area) => sum + overlap(box, area), 0);
      const cost = covered(hud) + 1000 * covered(placed.map((entry) => entry[1]));
      if (cost < best[0]) best = [cost, moved(group, x, box.y)];
    }
    return best;
  };
  placed.push(...bestOnEdge(left, false, true)[1]);
  placed.push(...bestOnEdge(right, true, true)[1]);
  for (const id of wanted.tools) {
    const tool = grid([id], { columns: 1, width: toolSide });
    const [onRight, onLeft] = [true, false].map((isRight) => bestOnEdge(tool, isRight, false));
    placed.push(...(onLeft[0] < onRight[0] ? onLeft : onRight)[1]);
  }
  return { picture, controls: new Map(placed) };
}

/**
 * The picture is as large as fits with a whole number of the display's pixels to each of its own. The
 * controls go below it or beside it where there is room.
 * @param {Box} safe The part of the page that no notch or system bar covers.
 * @param {number} ratio The display's pixels to one of CSS.
 * @param {{width: number, height: number, hud: Box[]}} game In its own pixels.
 * @param {Wanted | null} wanted Null if no finger is playing.
 * @returns {Layout}
 */
export function layOut(safe, ratio, game, wanted) {
  const most = Math.min(Math.round(safe.width * ratio) / game.width, Math.round(safe.height * ratio) / game.height);
  const scale = (Math.floor(most) || most) / ratio;
  const [width, height] = [game.width * scale, game.height * scale];
  const centred = { x: safe.x + (safe.width - width) / 2, y: safe.y + (safe.height - height) / 2, width, height };
  /** @type {Layout | undefined} */
  let layout = wanted ? undefined : { picture: centred, controls: new Map() };
  for (const unit of units)
    if (wanted) layout ??= below(safe, centred, wanted, unit) ?? beside(safe, centred, wanted, unit);
  const hud = game.hud.map((area) => ({
    x: centred.x + area.x * scale, y: centred.y + area.y * scale, width: area.width * scale, height: area.height * scale }));
  const { picture, controls } = layout ?? over(safe, centred, /** @type {Wanted} */ (wanted), hud);
  const onPixel = (/** @type {number} */ place) => Math.floor(place * ratio + 1e-6) / ratio;
  return { picture: { ...picture, x: onPixel(picture.x), y: onPixel(picture.y) }, controls };
}
