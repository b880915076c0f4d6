import { expect, test } from 'vitest';
import { linkOf, sampleTestOf } from './sampleLinks.ts';

test('a link gives the steps in their order, and the tests', () => {
  const { set, settings } = sampleTestOf('messy;dc;average:20;pairs;chi2');
  expect(set.id).toBe('messy');
  expect(settings).toMatchObject({ steps: ['dc', 'average:20'], pairs: {}, chi2: true });
  expect(linkOf({ set, settings })).toBe('messy;dc;average:20;pairs;chi2');
});

test.each(['tidy', 'messy;polish', 'messy;', 'messy;lowpass:0,1'])('“%s” names no test', (link) => {
  expect(sampleTestOf(link)).toBeUndefined();
});

test.each([{ pairs: { maxLag: 5 } }, { samples: { start: 1, end: 9 } }, { sampleRate: 5 }])(
  'a test with %j has no link, since one would open another result',
  (changes) => {
    const { set, settings } = sampleTestOf('messy');
    expect(linkOf({ set, settings: { ...settings, ...changes } })).toBeUndefined();
  },
);
