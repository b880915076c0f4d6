/** A figure as a file that needs nothing else: styles, fonts, background and caption are inside it. */
import monoUrl from '@fontsource-variable/atkinson-hyperlegible-mono/files/atkinson-hyperlegible-mono-latin-wght-normal.woff2?url';
import sansUrl from '@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2?url';

const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 16;
const CAPTION_SIZE = 18;
const CAPTION_LINE = 26;
const PNG_SCALE = 2;

const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-dashoffset',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'visibility',
];
const TYPE = [
  'font-family',
  'font-size',
  'font-weight',
  'font-style',
  'letter-spacing',
  'text-anchor',
  'dominant-baseline',
  'paint-order',
];
const PAGE_ONLY = /^(class|style|role|tabindex|aria-.*|data-.*)$/;

function element(name: string, attributes: Record<string, string | number>, text = ''): SVGElement {
  const created = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes))
    created.setAttribute(attribute, String(value));
  created.textContent = text;
  return created;
}

/** Presentation attributes, not CSS, because drawing programs read those best. */
function withStylesInlined(source: Element): Element {
  const copy = source.cloneNode(false) as Element;
  for (const name of copy.getAttributeNames()) if (PAGE_ONLY.test(name)) copy.removeAttribute(name);
  const style = getComputedStyle(source);
  for (const name of source instanceof SVGTextContentElement ? [...PAINT, ...TYPE] : PAINT) {
    copy.setAttribute(name, style.getPropertyValue(name).replace('rgba(0, 0, 0, 0)', 'none'));
  }
  if (source.closest('defs') === null && style.transform.startsWith('matrix('))
    copy.setAttribute('transform', style.transform);
  for (const child of source.childNodes) {
    if (!(child instanceof Element)) copy.append(child.cloneNode());
    else if (!child.matches('.target, a') && getComputedStyle(child).display !== 'none')
      copy.append(withStylesInlined(child));
  }
  return copy;
}

async function fontFace(family: string, url: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `@font-face{font-family:"${family}";font-weight:200 800;src:url(data:font/woff2;base64,${data})}`;
}

function wrapped(text: string, width: number): string[] {
  const perLine = Math.floor(width / (CAPTION_SIZE * 0.52));
  return text.match(new RegExp(`\\S.{0,${perLine}}(?=\\s|$)`, 'g')) ?? [];
}

async function standalone(
  figure: SVGSVGElement,
  caption: string,
): Promise<{ text: string; width: number; height: number }> {
  for (const animation of figure.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const box = figure.viewBox.baseVal;
  const lines = wrapped(caption, box.width);
  const width = box.width + 2 * MARGIN;
  const height = box.height + 2 * MARGIN + lines.length * CAPTION_LINE + MARGIN / 2;
  const { backgroundColor, color, fontFamily } = getComputedStyle(document.body);
  const drawing = element('g', { transform: `translate(${MARGIN - box.x} ${MARGIN - box.y})` });
  drawing.append(...Array.from(figure.children, withStylesInlined));

  const fonts = await Promise.all([fontFace('Lab Sans', sansUrl), fontFace('Lab Mono', monoUrl)]);
  const root = element('svg', { width, height, viewBox: `0 0 ${width} ${height}` });
  const type = { x: MARGIN, fill: color, 'font-family': fontFamily, 'font-size': CAPTION_SIZE };
  root.append(
    element('title', {}, caption),
    element('style', {}, fonts.join('')),
    element('rect', { width, height, fill: backgroundColor }),
    drawing,
    ...lines.map((line, row) =>
      element('text', { ...type, y: MARGIN + box.height + (row + 1) * CAPTION_LINE }, line),
    ),
  );
  return { text: new XMLSerializer().serializeToString(root), width, height };
}

export async function exportFigure(
  figure: SVGSVGElement,
  caption: string,
  format: 'svg' | 'png',
): Promise<Blob> {
  const { text, width, height } = await standalone(figure, caption);
  const svg = new Blob([text], { type: 'image/svg+xml' });
  if (format === 'svg') return svg;

  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
