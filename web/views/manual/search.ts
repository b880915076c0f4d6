/** Finds the sections that hold every word typed. */
import type { ManualPage } from '../../core/site/manual.ts';
import { textOf, titleOf } from './pages.ts';

const EXCERPT = { before: 60, length: 220 };

export interface Match {
  page: ManualPage;
  /** Empty for the start of the page. */
  anchor: string;
  heading: string;
  excerpt: string;
}

/** Each word matches from the start of a word, whatever its case. Hyphens separate words, as spaces do. */
export function patternsOf(query: string): RegExp[] {
  const words = query.match(/[\p{L}\p{N}]+(?:\.\p{N}+)?/gu) ?? [];
  const tail = (word: string): string => (word.length === 1 ? String.raw`(?![\p{L}\p{N}])` : '');
  return words.map(
    (word) =>
      new RegExp(String.raw`(?<![\p{L}\p{N}])${word.replace('.', '\\.')}${tail(word)}`, 'giu'),
  );
}

function excerptOf(text: string, at: number): string {
  const start = at > EXCERPT.before ? text.indexOf(' ', at - EXCERPT.before) + 1 : 0;
  const from = Math.min(start, Math.max(at, 0));
  const end = text.indexOf(' ', from + EXCERPT.length);
  return `${from > 0 ? '… ' : ''}${end < 0 ? text.slice(from) : `${text.slice(from, end)} …`}`;
}

/** The best first: a word counts most in a heading, and the words together count more than apart. */
export function searcher(pages: readonly ManualPage[]): (query: string) => Match[] {
  const entries = pages.flatMap((page) =>
    page.sections.map(({ anchor, level, heading, body }) => ({
      page,
      anchor: level === 1 ? '' : anchor,
      title: titleOf(page),
      heading: textOf(heading),
      text: textOf(body),
    })),
  );
  return (query) => {
    const patterns = patternsOf(query);
    if (patterns.length === 0) return [];
    const phrase = new RegExp(patterns.map(({ source }) => source).join(String.raw`\W+`), 'giu');
    const scored = entries.map((entry) => {
      const score = (pattern: RegExp): number => {
        const count = (text: string): number => text.match(pattern)?.length ?? 0;
        return 6 * count(entry.heading) + 2 * count(entry.title) + Math.min(count(entry.text), 4);
      };
      const scores = patterns.map(score);
      return { entry, score: scores.includes(0) ? 0 : Math.min(...scores) + 3 * score(phrase) };
    });
    return scored
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ entry: { page, anchor, heading, text } }) => {
        const at = [phrase, ...patterns].map((one) => text.search(one)).find((found) => found >= 0);
        return { page, anchor, heading, excerpt: excerptOf(text, at ?? 0) };
      });
  };
}
