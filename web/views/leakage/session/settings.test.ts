import { expect, test } from 'vitest';
import { parseSettings, settingsText } from './settings.ts';

const SHAPE = { sampleCount: 5000, traceCount: 20_000 };
const parsed = (changes) => parseSettings({ ...settingsText({ order: 2 }), ...changes }, SHAPE);

test('a typed range includes its last number, and an empty end is the file’s', () => {
  expect(parsed({ samples: ['10', ' 1,999 '], traces: ['500', ''] })).toEqual({
    settings: { order: 2, samples: { start: 10, end: 2000 }, traces: { start: 500, end: 20_000 } },
    problems: {},
  });
});

test.each([
  [{ samples: ['0', '5000'] }, 'samples', '“5000” is not a whole number from 0 to 4,999.'],
  [{ traces: ['9', '3'] }, 'traces', '“3” is not a whole number from 9 to 19,999.'],
  [{ samples: ['1,5', ''] }, 'samples', '“1,5” is not a whole number from 0 to 4,999.'],
  [{ align: true }, 'alignWindow', 'Choose the samples of a feature that every trace has.'],
])('%j is refused', (changes, field, message) => {
  expect(parsed(changes).problems).toEqual({ [field]: message });
});

test('settings come back from their text', () => {
  const settings = {
    order: 3,
    samples: { start: 0, end: 7 },
    align: { window: { start: 40, end: 90 }, maxShift: 12, referenceTrace: 3 },
  };
  expect(parseSettings(settingsText(settings), SHAPE).settings).toEqual(settings);
});
