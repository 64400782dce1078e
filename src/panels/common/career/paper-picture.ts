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

function paintWords(canvas: CanvasRenderingContext2D, node: Node, parent: Element): void {
  const { color, fontStyle, fontWeight, fontSize, fontFamily, letterSpacing, textTransform } =
    getComputedStyle(parent);
  canvas.fillStyle = color;
  canvas.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  canvas.letterSpacing = letterSpacing === 'normal' ? '0px' : letterSpacing;
  function paint(text: string, start: number): void {
    const box = boxesOf(node, start, text.length).at(-1);
    if (box)
      canvas.fillText(
        textTransform === 'uppercase' ? text.toUpperCase() : text,
        box.x,
        box.y + box.height / 2,
      );
  }
  for (const { 0: word, index } of node.textContent?.matchAll(/\S+/g) ?? []) {
    // A word that runs on to another line is painted a letter at a time.
    if (boxesOf(node, index, word.length).length === 1) paint(word, index);
    else for (const letter of word.matchAll(/\P{M}\p{M}*/gu)) paint(letter[0], index + letter.index);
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
  canvas.textBaseline = 'middle';
  for (const element of [paper, ...paper.querySelectorAll('*')]) {
    paintBox(canvas, element);
    for (const node of element.childNodes) if (node instanceof Text) paintWords(canvas, node, element);
  }
  return new Promise((resolve) => picture.toBlob(resolve, 'image/png'));
}
