// Paints a page onto a canvas where the browser has laid it out, so the picture wraps its text as the preview does.
// Libraries for this copy the page's styles inline, which the content security policy forbids.

const SCALE = 3;
const MARGIN = 12;

function paintBox(canvas: CanvasRenderingContext2D, element: Element): void {
  const { x, y, width, height } = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const [top, left] = [Number.parseFloat(style.borderTopWidth), Number.parseFloat(style.borderLeftWidth)];
  canvas.fillStyle = style.backgroundColor;
  canvas.fillRect(x, y, width, height);
  canvas.fillStyle = canvas.strokeStyle = style.borderTopColor;
  canvas.lineWidth = top;
  if (left > 0) canvas.strokeRect(x, y, width, height);
  else canvas.fillRect(x, y, width, top);
}

function boxesOf(node: Node, start: number, length: number): DOMRect[] {
  const range = document.createRange();
  range.setStart(node, start);
  range.setEnd(node, start + length);
  return [...range.getClientRects()];
}

interface TextLine {
  start: number;
  end: number;
  left: number;
  right: number;
  /** The box of its first letter. */
  first: DOMRect;
}

/** A text's lines, as the browser wrapped them. */
function linesOf(node: Text): TextLine[] {
  const lines: TextLine[] = [];
  for (const { 0: letter, index } of node.data.matchAll(/\S/gu)) {
    const end = index + letter.length;
    const box = boxesOf(node, index, letter.length).findLast(({ width }) => width > 0);
    const line = lines.at(-1);
    if (box && (!line || box.y + box.height / 2 > line.first.bottom))
      lines.push({ start: index, end, left: box.left, right: box.right, first: box });
    else if (line) {
      line.end = end;
      line.left = Math.min(line.left, box?.left ?? Infinity);
      line.right = Math.max(line.right, box?.right ?? -Infinity);
    }
  }
  return lines;
}

/** Each line is painted whole, so that joined letters, emoji and right-to-left text keep their shape and order. */
function paintText(canvas: CanvasRenderingContext2D, node: Text, parent: Element): void {
  const { color, direction, fontStyle, fontWeight, fontSize, fontFamily, letterSpacing, textTransform } =
    getComputedStyle(parent);
  canvas.fillStyle = color;
  canvas.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  canvas.letterSpacing = letterSpacing === 'normal' ? '0px' : letterSpacing;
  canvas.direction = direction === 'rtl' ? 'rtl' : 'ltr';
  for (const { start, end, left, right, first } of linesOf(node)) {
    const text = node.data.slice(start, end);
    const shown = textTransform === 'uppercase' ? text.toUpperCase() : text;
    canvas.fillText(shown, left, first.y + first.height / 2, right - left);
  }
}

/** A page as a PNG. Null if the browser cannot draw it. */
export async function pictureOf(paper: HTMLElement): Promise<Blob | null> {
  await document.fonts.ready;
  const { x, y, width, height } = paper.getBoundingClientRect();
  const picture = document.createElement('canvas');
  picture.width = (width + 2 * MARGIN) * SCALE;
  picture.height = (height + 2 * MARGIN) * SCALE;
  const canvas = picture.getContext('2d');
  if (!canvas) return null;
  canvas.fillStyle = getComputedStyle(document.body).backgroundColor;
  canvas.fillRect(0, 0, picture.width, picture.height);
  canvas.scale(SCALE, SCALE);
  canvas.translate(MARGIN - x, MARGIN - y);
  canvas.textAlign = 'left';
  canvas.textBaseline = 'middle';
  for (const element of [paper, ...paper.querySelectorAll('*')]) {
    paintBox(canvas, element);
    for (const node of element.childNodes) if (node instanceof Text) paintText(canvas, node, element);
  }
  // Chromium's toBlob waits for idle time, which can take seconds, and the share sheet opens only just after a tap.
  const [, encoded] = picture.toDataURL('image/png').split(',');
  if (!encoded) return null;
  return new Blob([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))], { type: 'image/png' });
}
