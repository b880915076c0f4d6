/** A lesson's text as the three files hold it. */
import { titled } from '../../../core/lessons/homework/assignment.ts';
import { asksForKey } from '../../../core/lessons/homework/credit.ts';
import { answerText } from '../../../core/lessons/judge.ts';
import type { Answer } from '../../../core/lessons/judge.ts';
import type { Step } from '../../../core/lessons/lesson.ts';
import { paragraphsOf as paragraphTexts, spansOf } from '../../../core/lessons/markup.ts';
import type { Span } from '../../../core/lessons/markup.ts';
import type { Question } from '../../../core/lessons/schema.ts';
import { counted } from '../../../core/text/numbers.ts';
import { printable } from '../../../core/text/printable.ts';
import type { Student } from './handout.ts';

/** Office programs on every system have these, or a font of the same widths. */
export const FONTS = { text: 'Arial', code: 'Courier New' };
export const COLOURS = { ink: '16202C', soft: '525E6E', rule: '8A94A3', panel: 'F4F6F9' };

export const OUTCOMES_LEAD = 'By the end you should be able to:';

/** On one line, and without the characters that XML cannot hold. */
export function oneLine(text: string): string {
  return printable(text).replace(/ +/g, ' ').trim();
}

/** Shown as it is, with no markup. */
export function literal(text: string, kind: 'plain' | 'bold' = 'plain'): Span[] {
  return [{ kind, text: printable(text) }];
}

export function paragraphsOf(text = ''): Span[][] {
  return paragraphTexts(text)
    .map(oneLine)
    .filter(Boolean)
    .map((paragraph) => spansOf(paragraph).filter((span) => span.text));
}

export function lineOf(text: string): Span[] {
  return paragraphsOf(oneLine(text)).flat();
}

export function plain(spans: readonly Span[]): string {
  return spans.map(({ text }) => text).join('');
}

export function inBold(spans: readonly Span[]): Span[] {
  return spans.map((span) => (span.kind === 'code' ? span : { kind: 'bold', text: span.text }));
}

/** Whether its first letter is of a script that runs from right to left. */
export function isRightToLeft(spans: readonly Span[]): boolean {
  return /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u.test(plain(spans));
}

export function studentLine({ name, seed }: Student): Span[] {
  return [
    ...literal('For '),
    ...literal(oneLine(name), 'bold'),
    ...literal(`, with the seed ${seed}.`),
  ];
}

/** A step's title, with what its question is worth in homework. */
export function titleOf({ title, question }: Step, isHomework: boolean): string {
  return isHomework && question ? `${title} (${counted(question.marks ?? 1, 'mark')})` : title;
}

export function withAnswer(text = '', answer: Answer): string {
  return text.replaceAll('{answer}', () => answerText(answer));
}

/** A design is called by its title. The diagrams use its id, so that follows. */
export function choiceText(choice: string): string {
  return oneLine(titled(choice));
}

/** Such as “Answer: 219 (simulated)”. */
export function answerLine(answer: Answer): Span[] {
  return [
    ...literal(`Answer: ${choiceText(answerText(answer))}`, 'bold'),
    ...literal(` (${answer.provenance})`),
  ];
}

/** What the site would mark as right, if that is more than the answer itself. */
export function toleranceOf({ value }: Answer, question: Question): string {
  const { within, choices } = question;
  if (asksForKey(question)) return 'Each of its eight words earns an eighth of the marks.';
  if (typeof value !== 'number' || choices) return '';
  if (within === 0) return 'It must be exact.';
  // Rounded inwards, so that both ends are themselves accepted.
  const unit = 10 ** Math.min(0, Math.floor(Math.log10((value * within) / 100 || 1)) - 1);
  const [least, most] = [
    Math.ceil((value * (1 - within / 100)) / unit - 1e-9),
    Math.floor((value * (1 + within / 100)) / unit + 1e-9),
  ].map((units) => (units * unit).toLocaleString('en', { maximumFractionDigits: 12 }));
  return `Accept anything within ${within}%: from ${least} to ${most}.`;
}
