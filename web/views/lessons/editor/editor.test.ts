import { expect, test, vi } from 'vitest';
import { OUR_ASSIGNMENTS } from '../../../core/lessons/homework/ours.ts';
import { lessonOf } from '../../../core/lessons/lesson.ts';
import { readLesson } from '../../../core/lessons/read.ts';
import { lessonYaml } from '../../../core/lessons/yaml.ts';
import { parseAddress } from '../../../ui/address.ts';
import { GLOSSARY, LESSONS } from '../course.ts';
import { drafts } from '../library/drafts.ts';
import { findPlace, withStepsScene } from '../place.ts';
import { blankDraft, copyOf, draftFrom, withStepMoved, withValue } from './edits.ts';
import { findingsOf } from './findings.ts';
import { asWritten, proposalOf } from './frames.ts';
import { addDraft, editDraft, redo, undo } from './history.ts';
import { originals } from './originals.ts';
import { shownSteps } from './preview.ts';
import { ANSWER_KINDS, answerOptions, optionsOf } from './schemaShape.ts';

vi.hoisted(() => vi.stubGlobal('window', new EventTarget()));

const BUILT_IN = [...LESSONS, ...OUR_ASSIGNMENTS.map(({ id, lesson }) => lessonOf(id, lesson))];

test.each(originals().map((original, at) => ({ ...original, lesson: BUILT_IN[at] })))(
  'a copy of $value saves as a file that the build reads, with the same steps',
  ({ file, lesson }) => {
    const saved = readLesson(lessonYaml(copyOf(draftFrom(file))), GLOSSARY);
    expect([saved.steps, saved.assignment]).toEqual([lesson.steps, lesson.assignment]);
  },
);

test('a step keeps its name in links when it is retitled and moved', () => {
  const steps = ['One', 'Two'].map((title) => ({ title, view: '/rounds', text: 'A' }));
  const draft = withValue(
    draftFrom({ title: 'A', summary: 'B', steps }),
    ['steps', 0, 'title'],
    'New',
  );
  const saved = lessonOf('a', readLesson(lessonYaml(withStepMoved(draft, 0, 1)), []));
  expect(saved.steps.map(({ id, title }) => `${id} ${title}`)).toEqual(['two Two', 'one New']);
});

test('an unfinished draft comes back from its file, unknown fields and all', () => {
  const question = { ask: '', answer: { of: 'stage', cycle: 'many' }, hints: [''], hint: 'A' };
  const draft = withValue(blankDraft(), ['steps', 0, 'question'], question);
  expect(draftFrom(JSON.parse(JSON.stringify(draft)))).toEqual(draft);
  expect(findingsOf(draft, shownSteps(draft), []).map(({ path }) => path.slice(-2).join())).toEqual(
    expect.arrayContaining([
      'question,ask',
      'answer,cycle',
      'answer,design',
      'hints,0',
      '0,question',
    ]),
  );
});

test('every kind of answer is offered, but only where it is allowed', () => {
  const lacking = (isHomework) =>
    [...ANSWER_KINDS.keys()].filter(
      (kind) => !answerOptions(isHomework).some(({ value }) => value === kind),
    );
  expect([lacking(false), lacking(true)]).toEqual([['hiddenKey', 'hiddenMessage'], ['stated']]);
});

test('homework is warned of a frame that works a student’s quarter round for them', () => {
  const draft = draftFrom(OUR_ASSIGNMENTS[0].lesson);
  const pathsIn = (each) => findingsOf(each, shownSteps(each), []).map(({ path }) => path.join());
  expect(pathsIn(draft)).toEqual([]);
  expect(pathsIn(withValue(draft, ['steps', 0, 'example'], undefined))).toEqual(['steps,0,view']);
});

test('undo takes back a burst of typing, and never another tab’s change', () => {
  const id = addDraft(blankDraft());
  const title = () => drafts.find(id).value.title;
  for (const typed of ['A', 'AB']) editDraft(id, (draft) => ({ ...draft, title: typed }), 'title');
  undo(id);
  expect(title()).toBe('');
  redo(id);
  expect(title()).toBe('AB');
  drafts.put(id, { ...drafts.find(id).value, title: 'Theirs' });
  undo(id);
  expect(title()).toBe('Theirs');
});

test.each([
  [{ choices: ['1', '2'] }, { answer: { value: 3 } }, /The answer, 3, is not among/],
  [{ choices: ['100', '105'], within: 10 }, { answer: { value: 100 } }, /2 of the choices/],
  [{}, { failure: 'No such signal.' }, /cannot be computed. No such signal/],
  [{}, { answer: { value: 3 }, onScreen: { value: 4 } }, /other inputs, which give 4/],
  [{ ask: 'long '.repeat(30) }, { answer: { value: 3 } }, /149 characters/],
])('a question with %o and %o is remarked on', (changes, worked, message) => {
  const question = { ask: 'A', answer: { of: 'firstWord', design: 'pipe-4' }, ...changes };
  const draft = draftFrom({
    title: 'A',
    summary: 'B',
    steps: [{ title: 'C', view: '/rounds', text: 'D', question }],
  });
  expect(findingsOf(draft, shownSteps(draft), [worked])).toMatchObject([
    { message: expect.stringMatching(message) },
  ]);
});

test('every field of every kind of question has a title, and any list that it names exists', () => {
  const fields = [...ANSWER_KINDS].flatMap(([kind, { properties }]) =>
    Object.entries(properties).map(([name, shape]) => ({ kind, name, shape })),
  );
  const isUnusable = ({ name, shape }) =>
    name !== 'of' && (!shape.title || (shape.options && !optionsOf(shape)));
  expect(fields.filter(isUnusable)).toEqual([]);
  expect(optionsOf(ANSWER_KINDS.get('fastest').properties.designs.items)).not.toHaveLength(0);
});

test.each([
  ['/rounds?v=1&at=3&present=1&theme=dark&lesson=a.b', { link: '/rounds?at=3', typed: '' }],
  ['/rounds?key=abcd&text=hi&at=3', { typed: 'key and message', withoutTyped: '/rounds?at=3' }],
  ['/timing/pipe-4?key=abcd', { link: '/timing/pipe-4', typed: '' }],
  ['/rounds?omitted=key&ref=12', { link: '/rounds', omitted: 'key' }],
  ['/race?designs=pipe-4,my-core-1a2', { localNeed: 'your own design' }],
  ['/leakage?try=a&study=1', { localNeed: 'your own results' }],
])('the frame %s becomes %o', (link, expected) => {
  const views = [{ section: 'timing', ignores: ['key'] }];
  expect(proposalOf({ address: parseAddress(link) }, views)).toMatchObject(expected);
});

test('a frame from an assignment’s preview keeps its drawn values, without the sample student’s key', () => {
  const moved = parseAddress('/architectures/pipe-4?cycle=7&key=ab&block=2');
  const address = asWritten(
    moved,
    '/architectures/pipe-4?cycle=7&key=ab',
    '/architectures/{core}?cycle={when}',
  );
  expect(proposalOf({ address }, []).link).toBe('/architectures/{core}?cycle={when}&block=2');
});

test('a released link into a lesson gets its step’s scene, unless it names one', () => {
  const mended = (link) =>
    withStepsScene(findPlace('leakage.three-designs'), parseAddress(link))?.query;
  expect(mended('/oscilloscope?v=1&lesson=leakage.three-designs')).toMatchObject({ scene: 'test' });
  expect(mended('/oscilloscope?run=1')).toEqual({ scene: 'test', run: '1' });
  expect(mended('/oscilloscope?scene=trace')).toBeUndefined();
});
