// What every lesson of the course must have, and the steps that released progress and links name.
import { describe, expect, test } from 'vitest';
import { answerHere } from '../../core/lessons/answers/node.ts';
import { answerText } from '../../core/lessons/judge.ts';
import { estimatedMinutes } from '../../core/lessons/lesson.ts';
import { paragraphsOf, spansOf } from '../../core/lessons/markup.ts';
import { LESSONS } from './course.ts';
import { totalTime, UNPLANNED, WEEKS } from './plan.ts';

const PLANNED = WEEKS.flatMap(({ lessons }) => lessons);
const shown = (text) =>
  spansOf(text.replaceAll('{answer}', '1234'))
    .map((span) => span.text)
    .join('');

test('the weeks follow the files’ order, and teach a leak and an attack before masking', () => {
  const ids = PLANNED.map(({ id }) => id);
  expect([...PLANNED, ...UNPLANNED]).toEqual(LESSONS);
  expect(WEEKS.map(({ lessons }) => lessons.length)).toEqual([5, 4, 5, 4]);
  expect(ids.slice(9, 14)).toEqual([
    'power-leaks',
    'first-attack',
    't-test',
    'masked-and',
    'masking',
  ]);
  const beforeMasking = PLANNED.slice(0, ids.indexOf('t-test')).flatMap(({ steps }) => steps);
  const terms = beforeMasking.flatMap(({ text, notes }) => spansOf(`${text} ${notes}`));
  expect(terms.filter(({ term }) => ['share', 'gadget'].includes(term))).toEqual([]);
});

describe.each(PLANNED)('$id', ({ outcomes, steps }) => {
  test('has outcomes, texts that fit a slide, and notes for each step', () => {
    expect(outcomes.length).toBeGreaterThanOrEqual(2);
    for (const { id, text, notes = '', question } of steps) {
      expect(shown(text).length, id).toBeLessThanOrEqual(question ? 130 : 220);
      expect(notes.split(/\s+/).length, id).toBeGreaterThan(50);
    }
  });

  test('has answers that can be computed, and are among their choices', async () => {
    const questions = steps.flatMap(({ question }) => question ?? []);
    expect(questions.length).toBeGreaterThan(0);
    // The browser's tests ask the questions that need 100,000 traces.
    for (const { answer, choices } of questions.filter(({ answer }) => answer.of !== 'leaks')) {
      const value = answerText(await answerHere(answer));
      expect(choices ?? [value]).toContain(value);
      expect(value).not.toMatch(/^$|NaN|∞/);
    }
  });
});

// scripts/build/samples.test.ts finds the same by a direct computation.
test.each([
  ['unprotected', [], 'samples', 'yes'],
  ['control', [], 'samples', 'no'],
  ['messy', [], 'samples', 'inconclusive'],
  ['messy', ['dc'], 'pairs', 'no'],
  ['messy', ['dc', 'average:20'], 'pairs', 'yes'],
])('the sample “%s” after %j leaks in %s: %s', async (sample, steps, tested, expected) => {
  const { value } = await answerHere({ of: 'sampleLeaks', sample, steps, test: tested });
  expect(value).toBe(expected);
});

const RELEASED = {
  'quarter-round': 'add-xor-rotate your-turn? the-other-lines columns-and-diagonals twenty-rounds',
  diffusion: 'one-bit a-column-round? a-diagonal-round? the-margin',
  'narrow-adders': 'one-operation-a-cycle a-quarter-as-wide? a-stored-carry what-it-saves?',
  unrolling: 'rounds-in-a-row fewer-cycles? the-critical-path? the-clock?',
  pipeline: 'filling where-is-block-2? round-again? a-short-path short-messages the-limit?',
  choosing: 'one-cipher? the-frontier a-budget? a-register to-an-fpga',
  masking:
    'shares a-masked-adder a-bit-a-cycle the-price-in-area? the-price-in-speed? a-quicker-carry',
  'masking-pitfalls':
    'uniformity no-carry-in? sharing-the-zero? a-late-share? the-right-order? your-own',
  leakage:
    'fixed-against-random three-designs? randomness-off? on-a-real-chip from-leak-to-key your-own-traces',
};

test.each(Object.entries(RELEASED))(
  '%s still has its released steps and questions',
  (id, names) => {
    const { steps } = LESSONS.find((lesson) => lesson.id === id);
    const present = steps.map((step) => (step.question ? `${step.id}?` : step.id));
    expect(present).toEqual(expect.arrayContaining(names.split(' ')));
  },
);

test('a lesson’s time follows from its words, frames, questions and tasks', () => {
  const words = (count) => 'word '.repeat(count);
  const steps = [
    { text: words(30), notes: words(230) },
    { text: words(120), question: { ask: words(10) } },
    { text: words(65), sweep: { values: Array(10) }, minutes: 4 },
  ];
  expect(estimatedMinutes({ steps })).toBe(2.5 + 3 + 6.5);
  expect(
    [
      [12, 11],
      [31, 31],
      [70, 14],
    ].map((times) => totalTime(times.map((minutes) => ({ minutes })))),
  ).toEqual(['25 min', '1 h', '1 h 25 min']);
});

test('a blank line starts a paragraph of notes', () => {
  expect(paragraphsOf('One\ntwo.\n \n\nThree.')).toEqual(['One two.', 'Three.']);
});
