/**
 * Children that are strings become text, so nothing from a scenario is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} token */
export function colour(token) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${token}`);
}

/**
 * Wipes a canvas and fits it to its box. Drawing is then in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function freshPen(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `12px ${getComputedStyle(canvas).fontFamily}`;
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  return pen;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[][]} points
 */
export function tracePath(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/**
 * A is solid and B is dashed, so that neither is told by hue alone.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} side
 */
export function takeSideInk(pen, side) {
  pen.strokeStyle = colour(side === 0 ? 'a' : 'b');
  pen.fillStyle = pen.strokeStyle;
  pen.lineWidth = 2;
  pen.setLineDash(side === 0 ? [] : [5, 4]);
}
