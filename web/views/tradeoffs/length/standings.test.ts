import { expect, test } from 'vitest';
import { drawnPoints } from './standings.ts';

const THRESHOLD = { bounds: [], protection: 'threshold', rounds: 20 };
const drawn = (source, pins) => drawnPoints(source, pins, THRESHOLD).map(({ design }) => design.id);

test.each(['published', 'measured'])(
  '%s: a far faster design is drawn only if it is pinned',
  (source) => {
    expect(drawn(source, [])).toContain('ti-4qr');
    expect(drawn(source, []).filter((id) => !id.startsWith('ti-'))).toEqual([]);
    expect(drawn(source, ['ti-4qr', 'comb-4qr'])).toContain('comb-4qr');
  },
);
