/**
 * Copies a drawing out of the page, in the plain SVG 1.1 that drawing and slide programs read:
 * presentation attributes in place of CSS, and coordinates in place of baselines.
 */

const SVG = 'http://www.w3.org/2000/svg';
const XML = 'http://www.w3.org/XML/1998/namespace';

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
];
const TYPE = ['font-size', 'font-weight', 'font-style', 'letter-spacing', 'text-anchor'];
const PAGE_ONLY = /^(class|style|role|tabindex|href|dominant-baseline|aria-.*|data-.*)$/;

/** Only browsers load an embedded font. Others get the same one if it is installed, or one of like widths. */
const FALLBACK_FONTS = {
  sans: "'Lab Sans', 'Atkinson Hyperlegible Next', Arial, Helvetica, 'Liberation Sans', 'DejaVu Sans Condensed', sans-serif",
  mono: "'Lab Mono', 'Atkinson Hyperlegible Mono', Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace",
};

export function portableFamily(family: string): string {
  return family.includes('Lab Mono') ? FALLBACK_FONTS.mono : FALLBACK_FONTS.sans;
}

export function element(
  name: string,
  attributes: Record<string, string | number>,
  text = '',
): SVGElement {
  const created = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes))
    created.setAttribute(attribute, String(value));
  created.textContent = text;
  return created;
}

/** XML has no way to write most control characters, which a message or a file's name may hold. */
export function xmlText(root: Element): string {
  return new XMLSerializer()
    .serializeToString(root)
    .replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
}

let scratch: OffscreenCanvasRenderingContext2D | null | undefined;

function scratchCanvas(): OffscreenCanvasRenderingContext2D {
  scratch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!scratch) throw new Error('The browser gave no canvas.');
  return scratch;
}

/** Any colour but a plain `rgb()` becomes one, with an opacity beside it. */
function flattenColour(copy: Element, name: 'fill' | 'stroke'): void {
  const colour = copy.getAttribute(name) ?? 'none';
  if (/^(none|url\(|rgb\()/.test(colour)) return;
  const canvas = scratchCanvas();
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha = 0] = canvas.getImageData(0, 0, 1, 1).data;
  const opacity = (Number(copy.getAttribute(`${name}-opacity`)) * alpha) / 255;
  copy.setAttribute(name, alpha ? `rgb(${red}, ${green}, ${blue})` : 'none');
  copy.setAttribute(`${name}-opacity`, opacity.toFixed(3));
}

function setStyles(copy: Element, style: CSSStyleDeclaration, names: readonly string[]): void {
  for (const name of names)
    copy.setAttribute(name, style.getPropertyValue(name).replace(/(?<=\d)px\b|"/g, ''));
  flattenColour(copy, 'fill');
  flattenColour(copy, 'stroke');
}

/** How far below its `y` a text's letters stand. */
function baselineDrop({ dominantBaseline, fontFamily, fontSize }: CSSStyleDeclaration): number {
  if (dominantBaseline !== 'central') return 0;
  const canvas = scratchCanvas();
  // Large, because the metrics come in whole pixels.
  canvas.font = `1000px ${fontFamily}`;
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = canvas.measureText('x');
  return (parseFloat(fontSize) * (fontBoundingBoxAscent - fontBoundingBoxDescent)) / 2000;
}

function lower(copy: Element, name: 'y' | 'dy', by: number): void {
  copy.setAttribute(name, String(Number((Number(copy.getAttribute(name)) + by).toFixed(2))));
}

/** `line.drop` is how far the copy's letters have been lowered so far. */
function copyText(source: Element, line: { drop: number }): Element {
  const style = getComputedStyle(source);
  const copy = bareCopy(source);
  setStyles(copy, style, [...PAINT, ...TYPE]);
  copy.setAttribute('font-family', portableFamily(style.fontFamily));
  if (style.fontVariantNumeric !== 'normal')
    copy.style.fontVariantNumeric = style.fontVariantNumeric;

  const drop = baselineDrop(style);
  if (source instanceof SVGTextElement || source.hasAttribute('y')) lower(copy, 'y', drop);
  else if (drop !== line.drop) lower(copy, 'dy', drop - line.drop);
  line.drop = drop;
  for (const child of source.childNodes) {
    if (child instanceof SVGTextContentElement) {
      if (isDrawn(child)) copy.append(copyText(child, line));
    } else if (child instanceof Text) {
      const dy = drop - line.drop;
      copy.append(dy ? element('tspan', { dy: dy.toFixed(2) }, child.data) : child.data);
      line.drop = drop;
    }
  }
  return copy;
}

/** librsvg drops the space that starts a span, unless told to keep all. So only those that show are left. */
function keepSpaces(label: Element): void {
  const walker = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
  let last: Text | undefined;
  while (walker.nextNode()) {
    const run = walker.currentNode as Text;
    run.data = run.data.replace(/[ \t\r\n]+/g, ' ');
    if (!last || last.data.endsWith(' ')) run.data = run.data.replace(/^ /, '');
    if (run.data) last = run;
  }
  if (last) last.data = last.data.replace(/ $/, '');
  label.setAttributeNS(XML, 'xml:space', 'preserve');
}

/** Without `paint-order`, a label's halo would cover it. So the halo is a second label underneath. */
function withHalo(label: Element): Element[] {
  const halo = label.cloneNode(true) as Element;
  halo.setAttribute('aria-hidden', 'true');
  for (const part of [label, ...label.children]) part.setAttribute('stroke', 'none');
  for (const part of [halo, ...halo.children]) part.setAttribute('fill', 'none');
  return [halo, label];
}

/** What is hidden on the page, such as an answer, is left out of the file. So are its tooltips. */
function isDrawn(source: Element): boolean {
  const { display, opacity, visibility } = getComputedStyle(source);
  const isHidden = visibility !== 'visible' && !(source instanceof SVGGElement);
  return !source.matches('.target, title') && display !== 'none' && opacity !== '0' && !isHidden;
}

/** Links do not work in an exported file, so only their contents are copied. */
function bareCopy(source: Element): SVGElement {
  const attributes = [...source.attributes].filter(({ name }) => !PAGE_ONLY.test(name));
  const copy = element(
    source instanceof SVGAElement ? 'g' : source.localName,
    Object.fromEntries(attributes.map(({ name, value }) => [name, value])),
  );
  const { transform } = getComputedStyle(source);
  if (source instanceof SVGGraphicsElement && transform.startsWith('matrix('))
    copy.setAttribute('transform', transform);
  return copy;
}

export function portableCopy(source: Element): Element[] {
  if (!isDrawn(source)) return [];
  const style = getComputedStyle(source);
  if (source instanceof SVGTextElement) {
    const label = copyText(source, { drop: 0 });
    keepSpaces(label);
    return style.paintOrder.startsWith('stroke') ? withHalo(label) : [label];
  }
  const copy = bareCopy(source);
  setStyles(copy, style, PAINT);
  copy.append(...Array.from(source.children).flatMap(portableCopy));
  return [copy];
}
