import { expect, test } from 'vitest';
import { FRAME_SECTIONS } from '../core/lessons/frames.ts';
import { VIEWS } from './views.ts';

test('a lesson may show every view but those that write, set or mark lessons', () => {
  const sections = VIEWS.map(({ section }) => section);
  expect([...FRAME_SECTIONS, 'write', 'homework', 'marking'].sort()).toEqual(sections.sort());
});
