import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nodeEngines } from '../answers/node.ts';
import { lessonYaml } from '../yaml.ts';
import { drawnLesson, editionOf, handoutOf, questionsOf, withSeed } from './assignment.ts';
import { drawFor } from './draw.ts';
import { readAssignment } from './open.ts';
import { OUR_ASSIGNMENTS } from './ours.ts';
import { tryAssignment } from './trial.ts';

const MANUAL = new URL('../../../../docs/reference/homework-files.md', import.meta.url);
const EXAMPLE = /```yaml\n(.*?)```/s.exec(readFileSync(MANUAL, 'utf8'))[1];
const engines = nodeEngines();
const changed = (before, after) => {
  expect(EXAMPLE).toContain(before);
  return readAssignment(EXAMPLE.replace(before, after));
};

test('a student’s values reach the views, texts and queries', () => {
  const lesson = readAssignment(EXAMPLE);
  const draw = drawFor(lesson.assignment.values, 'spring', '1001');
  const { a, key, nonce, design, cycle } = draw.values;
  const [sum, block] = drawnLesson(lesson, draw).steps;
  expect(sum.view).toBe('/rounds?mode=quarter&at=1');
  expect(sum.question.ask).toContain(a);
  expect(block.view).toBe(`/architectures/${design}?cycle=1&key=${key}&nonce=${nonce}`);
  expect(block.question.ask).toMatch(/Pipelined, \d+ stages/);
  expect(block.question.answer).toEqual({ of: 'stage', design, cycle, block: 2 });
});

test('only a quarter round is given the student’s words, so none of our frames works them', () => {
  const lesson = changed('    example: true\n', '');
  const draw = drawFor(lesson.assignment.values, 'spring', '1001');
  const { a, b, c, d } = draw.values;
  expect(drawnLesson(lesson, draw).steps[0].view).toContain(`&words=${a},${b},${c},${d}`);
  const views = OUR_ASSIGNMENTS.flatMap((ours) => drawnLesson(ours.lesson).steps).map(
    ({ view }) => view,
  );
  expect(views.filter((view) => view.includes('words='))).toEqual([]);
});

test.each([
  ['from: 6, to: 15', 'from: 6, to: 6', /“to” must be above/],
  ['from: 6, to: 15', 'from: 6', /Give either/],
  ['from: 6, to: 15', 'from: 6, to: 9000', /17990 ways/],
  ['pipe-10]', 'pipe-11]', /draws design = pipe-11, cycle = 6: There is no design/],
  ['operations: 1', "operations: '{cycle}'", /draws cycle = 13/],
  ['in cycle {cycle}', 'in cycle {cycel}', /no value called \{cycel\}/],
  ['name: design', 'name: key', /These names are taken/],
  ['What is a', 'Is it {answer}? What is a', /never shows \{answer\}/],
  ['{ of: quarterRound, operations: 1, word: a }', '{ of: hiddenKey }', /with “traces”/],
  [
    '{ of: quarterRound, operations: 1, word: a }',
    '{ of: stated, value: x }',
    /needs a computed one/,
  ],
  ['  values:', '  derivation: 2\n  values:', /newer ChaCha Lab/],
])('changing %s to %s is refused', (before, after, message) => {
  expect(() => changed(before, after)).toThrow(message);
});

test.each([
  [
    'from: 6, to: 15',
    'from: 1, to: 15',
    /“A block”: .* cycle = 1: No stage of pipe-5 holds block 2/,
  ],
  [
    'block: 2 }',
    'block: 2 }\n      choices: [1, 2, 3, 4, 5]',
    /design = pipe-10, cycle = 7: The answer is 6, which is not among/,
  ],
  [
    '{ of: quarterRound, operations: 1, word: a }',
    '{ of: best, slices: 2000, mbps: 0 }',
    /needs choices/,
  ],
  ['  values:', '  traces: { design: unroll-4, count: 100 }\n  values:', /did not recover/],
])('the trial finds that changing %s to %s fails some student', async (before, after, message) => {
  const { faults } = await tryAssignment(changed(before, after), engines);
  expect(faults).toEqual([expect.stringMatching(message)]);
});

test('the trial notices answers that the whole class shares', async () => {
  const lesson = changed("design: '{design}', cycle: '{cycle}'", 'design: pipe-5, cycle: 7');
  expect(await tryAssignment(lesson, engines)).toEqual({ faults: [], alike: ['A block'] });
  const { faults } = await tryAssignment({ ...lesson, steps: lesson.steps.slice(1) }, engines);
  expect(faults).toEqual([expect.stringMatching(/same answers/)]);
});

test('the edition follows the answers, and not the wording or the marks', () => {
  const edition = editionOf(readAssignment(EXAMPLE));
  const isSame = ([before, after]) => editionOf(changed(before, after)) === edition;
  const harmless = [
    ['Your a', 'The a'],
    ['marks: 2', 'marks: 3'],
    ['title: A sum', 'title: Add\n    id: A sum'],
  ];
  const telling = [
    ['word: a', 'word: b'],
    ['to: 15', 'to: 14'],
    ['title: A sum', 'title: Add'],
  ];
  expect([...harmless, ...telling].map(isSame)).toEqual([true, true, true, false, false, false]);
});

test.each(OUR_ASSIGNMENTS)(
  '$id has an answer for every draw, and none that all share',
  async ({ lesson }) => {
    // traces.test.ts attacks the traces.
    const assignment = { ...lesson.assignment, traces: undefined };
    expect(await tryAssignment({ ...lesson, assignment }, engines)).toEqual({
      faults: [],
      alike: [],
    });
  },
);

test.each(OUR_ASSIGNMENTS)('$id is handed out whole, without its explanations', ({ lesson }) => {
  // Digits alone must stay text.
  const handout = readAssignment(lessonYaml(handoutOf(withSeed(lesson, '00123e45'))));
  expect([handout.assignment.seed, editionOf(handout)]).toEqual(['00123e45', editionOf(lesson)]);
  for (const { text } of questionsOf(lesson)) expect(JSON.stringify(handout)).not.toContain(text);
});
