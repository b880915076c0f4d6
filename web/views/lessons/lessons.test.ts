import { describe, expect, test } from 'vitest';
import fc from 'fast-check';
import { LESSONS } from './course.ts';
import { isSamePrediction, judge, parseNumber } from '../../core/lessons/judge.ts';
import { spansOf } from '../../core/lessons/markup.ts';
import { addressOf, findPlace, nextAddress, showsAnswer } from './place.ts';
import { askedAgain, visitsIn, withAnswerShown, withPrediction } from './visit.ts';

const click = (address, direction) =>
  nextAddress(findPlace(address.query.lesson), address, direction);

describe.each(LESSONS)('$id', ({ id, steps }) => {
  const index = LESSONS.findIndex((lesson) => lesson.id === id);
  test('a clicker passes every step, and going back retraces it', () => {
    const visited = [addressOf(findPlace(id), { present: '1', key: '00' })];
    while (visited.at(-1).query.lesson) visited.push(click(visited.at(-1), 1));
    expect(visited.pop()).toEqual({ path: '/lessons', query: { present: '1', after: id } });
    const names = new Set(visited.map(({ query }) => query.lesson.split('.')[1]));
    expect([...names]).toEqual(steps.map((step) => step.id));
    expect(visited.map((address) => click(address, -1))).toEqual([
      { path: '/lessons', query: { present: '1', after: LESSONS[index - 1]?.id } },
      ...visited.slice(0, -1),
    ]);
  });

  test('a question’s answer is recognised in its reveal, and not as it is asked', () => {
    for (const step of steps.filter(({ question }) => question)) {
      const asked = addressOf(findPlace(`${id}.${step.id}`), {});
      expect([asked, click(asked, 1)].map((frame) => showsAnswer(step, frame))).toEqual([
        false,
        true,
      ]);
    }
  });
});

test('a sweep brings back its own view, with the user’s key', () => {
  const start = addressOf(findPlace('quarter-round.twenty-rounds'), {});
  const moved = { ...start, query: { ...start.query, mode: 'diffusion', key: '01' } };
  expect(click(moved, 1).query).toEqual({ ...start.query, key: '01', at: '992' });
});

test('only a first prediction, made before the answer is shown, is ever scored', () => {
  const actions = fc.array(fc.constantFrom('4', '8', '16', 'reveal', 'ask again'));
  fc.assert(
    fc.property(actions, (done) => {
      let visit = { lesson: 'a', step: 'b' };
      for (const action of done) {
        const change = { reveal: withAnswerShown, 'ask again': askedAgain }[action];
        const prediction = { predicted: action, right: action === '4' };
        const next = change ? change(visit) : withPrediction(visit, prediction);
        [visit] = visitsIn(JSON.parse(JSON.stringify([next])));
      }
      const first = done.find((action) => action !== 'ask again');
      expect(visit.predicted).toBe(first === 'reveal' ? undefined : first);
      expect(visit.right === true).toBe(first === '4');
    }),
    { seed: 1 },
  );
});

test.each([
  ['70', ' 70.0 bits', true],
  ['1,752', '1752', true],
  ['0xECFF 8273', 'ecff8273', true],
  ['123456ab', '123456cd', false],
  ['unroll-2', 'unroll-20', false],
])('“%s” repeats “%s”: %s', (one, other, same) => {
  expect(isSamePrediction(one, other)).toBe(same);
});

test('a sweep goes on from wherever the view was left', () => {
  const start = addressOf(findPlace('pipeline.short-messages'), {});
  const moved = { ...start, query: { ...start.query, bytes: '300' } };
  expect([1, -1].map((direction) => click(moved, direction).query.bytes)).toEqual(['1280', '256']);
});

test('a link to a step that is gone opens its lesson’s first, unrevealed', () => {
  expect(findPlace('choosing.gone.answer')).toMatchObject({
    step: { id: 'one-cipher' },
    revealed: false,
  });
  expect(findPlace('gone.one-cipher')).toBeUndefined();
});

test.each([
  ['1752', 1752],
  [' 1,752 slices', 1752],
  ['1 752', 1752],
  ['1\u202f752', 1752],
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['1/2', 0.5],
  ['6×', 6],
  ['２１９', 219],
  ['', undefined],
  ['many', undefined],
  ['3 or 4', undefined],
  ['1/0', undefined],
])('“%s” is %s', (typed, value) => {
  expect(parseNumber(typed)).toBe(value);
});

test.each([
  ['219', 219, 0, { right: true }],
  ['220', 219, 0, { right: false }],
  ['250', 219, 15, { right: true }],
  ['256', 219, 15, { right: false }],
  ['2.83', 2.8251, 0, { right: true }],
  ['0xECFF 8273', 'ecff8273', 0, { right: true }],
  ['1234567', '01234567', 0, { right: true }],
  ['0xec, 0xff, 0x2, 0x73', 'ecff0273', 0, { right: true }],
  ['EC:FF:82:73', 'ecff8273', 0, { right: true }],
  ["32'hecff_8273", 'ecff8273', 0, { right: true }],
  ['54h', '54', 0, { right: true }],
  ["8'b0101_0100", '54', 0, { right: true }],
  ['ecff8274', 'ecff8273', 0, { right: false }],
  ['lots', 219, 0, { problem: 'Give one number.' }],
  ['ecfg', 'ecff8273', 0, { problem: 'Give up to eight hex digits.' }],
])('predicting %s for %s, within %s%%', (predicted, value, within, verdict) => {
  expect(judge(predicted, { value, provenance: 'simulated' }, within)).toEqual(verdict);
});

test('markup is only code, bold and terms', () => {
  expect(spansOf('<b>a</b> `x`[[Words|Side channel]]').filter(({ text }) => text)).toEqual([
    { kind: 'plain', text: '<b>a</b> ' },
    { kind: 'code', text: 'x' },
    { kind: 'term', text: 'Words', term: 'side-channel' },
  ]);
});

test('damaged progress loses only the entries that are damaged', () => {
  const good = { lesson: 'diffusion', step: 'a-column-round', predicted: '4', right: true };
  const stored = JSON.stringify([null, { lesson: 1 }, good, { ...good, right: 'yes' }]);
  expect(visitsIn(JSON.parse(stored))).toEqual([good]);
  for (const damaged of [null, '', {}, 7]) expect(visitsIn(damaged)).toEqual([]);
});
