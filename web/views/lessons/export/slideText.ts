/** Measures and divides text for slides. An office program shrinks a text only once it is edited. */
import type { Span } from '../../../core/lessons/markup.ts';
import { plain } from './text.ts';

/** The slides' width within their margins, in points. */
const LINE_POINTS = 880;
/** Wider than Arial's mean, to allow for the ends of lines and for a program that substitutes a font. */
const EMS = { narrow: 0.32, usual: 0.58, capital: 0.72, square: 1.05 };

function emsOf(character: string): number {
  if (/[ .,:;'’!|()iljtfr]/.test(character)) return EMS.narrow;
  if (/[mwMW@%\u2e80-\u{10ffff}]/u.test(character)) return EMS.square;
  return /\p{Lu}/u.test(character) ? EMS.capital : EMS.usual;
}

function pointsOf({ kind, text }: Span, size: number): number {
  const ems = Array.from(text, kind === 'code' ? () => 0.65 : emsOf).reduce((a, b) => a + b, 0);
  return ems * size * (kind === 'bold' ? 1.14 : 1.04);
}

export function linesIn(paragraphs: readonly Span[][], size: number): number {
  const widthOf = (spans: Span[]): number =>
    spans.reduce((sum, span) => sum + pointsOf(span, size), 0);
  return paragraphs.reduce((sum, spans) => sum + Math.ceil(widthOf(spans) / LINE_POINTS), 0);
}

/** Divides paragraphs into pages of at most `lines` lines, between words where it can. */
export function paginate(paragraphs: readonly Span[][], size: number, lines: number): Span[][][] {
  const pages: Span[][][] = [];
  let page: Span[][] = [];
  let used = Infinity;
  for (const spans of paragraphs) {
    let paragraph: Span[] | undefined;
    used = Math.ceil(used / LINE_POINTS) * LINE_POINTS;
    for (const span of spans) {
      let run: Span | undefined;
      for (const text of span.text.match(/\S{1,30} ?|\s/gu) ?? []) {
        const width = pointsOf({ ...span, text }, size);
        if (used + width > lines * LINE_POINTS) {
          pages.push((page = []));
          [used, paragraph, run] = [0, undefined, undefined];
        }
        if (!paragraph) page.push((paragraph = []));
        if (!run) paragraph.push((run = { ...span, text: '' }));
        run.text += text;
        used += width;
      }
    }
  }
  return pages;
}

/** Cut short with an ellipsis, if it would take more than `lines` lines. */
export function clipped(spans: Span[], size: number, lines: number): Span[] {
  const [first, second] = paginate([spans], size, lines);
  const kept = first?.[0] ?? [];
  return second && plain(kept) ? [...kept, { kind: 'plain', text: '…' }] : kept;
}
