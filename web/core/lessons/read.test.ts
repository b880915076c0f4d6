import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLesson } from './read.ts';

const GLOSSARY = [{ term: 'Pipeline', meaning: 'Stages.' }];
const EXAMPLE = /```yaml\n(.*?)```/s.exec(
  readFileSync(new URL('../../../docs/reference/lesson-files.md', import.meta.url), 'utf8'),
)[1];

test('the manual’s example is a lesson', () => {
  const { steps } = readLesson(EXAMPLE, GLOSSARY);
  expect(steps[0].sweep.values).toEqual([1, 2, 3]);
  expect(steps[1].question).toMatchObject({ choices: ['1', '2', '3', '4', '5'], within: 0 });
});

test.each([
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\uFEFF${text}`],
  ['no last line end', (text) => text.trimEnd()],
  ['spaces at line ends', (text) => text.replaceAll('\n', '  \n')],
  ['a document marker', (text) => `---\n${text}`],
  ['whole links pasted', (text) => text.replaceAll(' /arch', ' https://example.org/lab/#/arch')],
])('a file with %s gives the same lesson', (_, saved) => {
  expect(readLesson(saved(EXAMPLE), GLOSSARY)).toEqual(readLesson(EXAMPLE, GLOSSARY));
});

test.each([
  ['design: pipe-5', 'design: pipe-6', /steps, number 2, question, answer, design: .*“pipe-6”/],
  ['of: stage', 'of: guess', /steps, number 2, question, answer, of/],
  ['hints:', 'hint:', /steps, number 2, question: .*hint/],
  ['[[pipeline]]', '[[pipe]]', /steps, number 1, text: The glossary has no “pipe”/],
  ['[1, 2, 3]', '[1, 3, 2]', /steps, number 1, sweep, values: Each value/],
  ['title: Where is block 1?', 'title: filling!', /steps, number 2: Links name a step/],
  ['**every**', '{answer}', /steps, number 1, text: It has \{answer\}, but no question/],
  ['view: /architectures/pipe-5\n', 'view: pipe-5\n', /steps, number 1, view: Give a link/],
  ['minutes: 5', 'minutes: [5', /line \d/],
])('changing %s to %s is refused, with its place', (before, after, message) => {
  expect(() => readLesson(EXAMPLE.replace(before, after), GLOSSARY)).toThrow(message);
});
