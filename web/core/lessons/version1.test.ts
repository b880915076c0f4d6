// The lesson files of the first release, as a lecturer may have copied them.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readLesson, readYaml } from './read.ts';
import { GLOSSARY } from './schema.ts';
import { lessonYaml } from './yaml.ts';

const textOf = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const glossary = readYaml(GLOSSARY, textOf('../../views/lessons/reference/glossary.yaml'));
const FOLDER = 'test-support/version1/';

test.each(readdirSync(new URL(FOLDER, import.meta.url)))('%s opens whole', (file) => {
  const source = textOf(FOLDER + file);
  const lesson = readLesson(source, glossary);
  const withoutScenes = JSON.stringify(lesson)
    .replace(/\?scene=(test|key|lanes)"/g, '"')
    .replace(/scene=(test|key|lanes)&/g, '');
  const released = parse(source);
  for (const { question } of released.steps)
    if (question?.choices) question.choices = question.choices.map(String);
  expect(JSON.parse(withoutScenes)).toMatchObject({ ...released, version: 2 });
  expect(readLesson(lessonYaml(lesson), glossary)).toEqual(lesson);
});

test('its frames keep the scenes that they showed', () => {
  const { steps } = readLesson(textOf(`${FOLDER}09-leakage.yaml`), glossary);
  const frames = steps.flatMap(({ view, question }) => [view, question?.reveal ?? []].flat());
  expect(frames.filter((frame) => /^\/(oscilloscope|attack)/.test(frame))).toEqual([
    '/oscilloscope?scene=test',
    '/oscilloscope?scene=test&run=1',
    '/oscilloscope?scene=test&run=1',
    '/oscilloscope?scene=test&run=1&masks=off',
    '/oscilloscope?scene=test&run=1&measured=1',
    '/attack?scene=key',
  ]);
});

test.each([
  ['', '/record', '/record?scene=send'],
  ['', '/record?scene=forge', '/record?scene=forge'],
  ['version: 2', '/record', '/record'],
])('with “%s”, %s becomes %s', (version, view, expected) => {
  const source = `${version}\ntitle: A\nsummary: B\nsteps:\n  - { title: C, text: D, view: "${view}" }`;
  expect(readLesson(source, []).steps[0].view).toBe(expected);
});
