/**
 * Draws part of a frame as a PNG. The browser lays out a copy of the page, with its own style sheets,
 * inside an SVG image. So legends, tables and source code appear as the diagrams do.
 */
import { labFonts } from '../../../../ui/exportFigure.ts';
import { element, xmlText } from '../../../../ui/portableSvg.ts';
import type { Bitmap } from '../handout.ts';
import type { FrameWindow } from './isolate.ts';

/** About 200 pixels an inch on a slide, and 370 on a worksheet. */
const SCALE = 2;
const MARGIN = 4 * SCALE;
const WHITE = 0xffffffff;

let fonts: string | undefined;

function styleText({ styleSheets, adoptedStyleSheets }: Document): string {
  return [...styleSheets, ...adoptedStyleSheets]
    .flatMap(({ cssRules }) => Array.from(cssRules, ({ cssText }) => cssText))
    .filter((rule) => !rule.startsWith('@font-face'))
    .join('\n');
}

/** What a field holds, and how far a pane is scrolled, are not in the markup. */
function copyState(source: Element, copy: Element): void {
  const { value, checked, selected } = source as HTMLInputElement & HTMLOptionElement;
  if (source.matches('input')) {
    copy.setAttribute('value', value);
    copy.toggleAttribute('checked', checked);
  }
  if (source.matches('textarea')) copy.textContent = value;
  if (source.matches('option')) copy.toggleAttribute('selected', selected);
  if (source.scrollTop === 0 && source.scrollLeft === 0) return;
  for (const child of copy.children as HTMLCollectionOf<HTMLElement>)
    child.style.translate = `${-source.scrollLeft}px ${-source.scrollTop}px`;
}

function copyOf(body: HTMLElement): Element {
  const copy = body.cloneNode(true) as Element;
  const copies = copy.querySelectorAll('*');
  body.querySelectorAll('*').forEach((source, place) => copyState(source, copies.item(place)));
  return copy;
}

/** The least box around everything that is not white. */
function contentBox({ data, width, height }: ImageData): DOMRect | undefined {
  const pixels = new Uint32Array(data.buffer);
  const isDrawnOn = (pixel: number): boolean => pixel !== WHITE;
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width);
    const first = row.findIndex(isDrawnOn);
    if (first < 0) continue;
    [left, right] = [Math.min(left, first), Math.max(right, row.findLastIndex(isDrawnOn))];
    [top, bottom] = [Math.min(top, y), y];
  }
  return bottom < 0 ? undefined : new DOMRect(left, top, right - left + 1, bottom - top + 1);
}

function whiteCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas.');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  return context;
}

export async function draw(page: FrameWindow, part: Element): Promise<Bitmap> {
  const { document, innerWidth: width, innerHeight: height } = page;
  const box = part.getBoundingClientRect();
  // The image's root stands in for the page's, which has the theme.
  const root = element('svg', { width, height, 'data-theme': 'light', 'data-presenting': '' });
  const content = element('foreignObject', { width, height });
  content.append(copyOf(document.body));
  fonts ??= await labFonts();
  root.append(element('style', {}, fonts + styleText(document)), content);

  // From a blob, such an image could not be read back from the canvas.
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(xmlText(root))}`;
  await image.decode();
  const whole = whiteCanvas(Math.floor(box.width * SCALE), Math.floor(box.height * SCALE));
  whole.drawImage(image, -box.x * SCALE, -box.y * SCALE, width * SCALE, height * SCALE);

  const ink = contentBox(whole.getImageData(0, 0, whole.canvas.width, whole.canvas.height));
  if (!ink) throw new Error('The view shows nothing here.');
  const size = { width: ink.width + 2 * MARGIN, height: ink.height + 2 * MARGIN };
  const trimmed = whiteCanvas(size.width, size.height);
  trimmed.drawImage(whole.canvas, MARGIN - ink.x, MARGIN - ink.y);
  const png = await trimmed.canvas.convertToBlob({ type: 'image/png' });
  return { png: new Uint8Array(await png.arrayBuffer()), x: ink.x, y: ink.y, ...size };
}
