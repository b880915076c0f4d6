/** A figure as a file that needs nothing else: styles, fonts, background and caption are inside it. */
import monoUrl from '@fontsource-variable/atkinson-hyperlegible-mono/files/atkinson-hyperlegible-mono-latin-wght-normal.woff2?url';
import sansUrl from '@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2?url';
import { element, portableCopy, portableFamily, xmlText } from './portableSvg.ts';

const MARGIN = 16;
const CAPTION_SIZE = 18;
const CAPTION_LINE = 26;
const PNG_SCALE = 2;

/** CSS that holds the site's two fonts. */
export async function labFonts(): Promise<string> {
  const faces = await Promise.all([fontFace('Lab Sans', sansUrl), fontFace('Lab Mono', monoUrl)]);
  return faces.join('');
}

async function fontFace(family: string, url: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `@font-face{font-family:"${family}";font-weight:200 800;src:url(data:font/woff2;base64,${data})}`;
}

function wrapped(text: string, width: number): string[] {
  const perLine = Math.floor(width / (CAPTION_SIZE * 0.52));
  return text.match(new RegExp(`\\S.{0,${perLine}}(?=\\s|$)|\\S{1,${perLine}}`, 'gu')) ?? [];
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
  drawing.append(...Array.from(figure.children).flatMap(portableCopy));

  const fonts = await labFonts();
  const root = element('svg', { width, height, viewBox: `0 0 ${width} ${height}` });
  const type = {
    x: MARGIN,
    fill: color,
    'font-family': portableFamily(fontFamily),
    'font-size': CAPTION_SIZE,
  };
  root.append(
    element('title', {}, caption),
    element('style', {}, fonts),
    element('rect', { width, height, fill: backgroundColor }),
    drawing,
    ...lines.map((line, row) =>
      element('text', { ...type, y: MARGIN + box.height + (row + 1) * CAPTION_LINE }, line),
    ),
  );
  return { text: xmlText(root), width, height };
}

/** The figure is read at once, as it is styled at the time of the call. */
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
