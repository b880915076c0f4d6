import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readIndex } from './folder.ts';
import { judge } from './judge.ts';
import { sharedData, sharedName } from './link.ts';
import { checkLesson, readLesson } from './read.ts';
import { lessonText, lessonYaml, parseLessonYaml } from './yaml.ts';

const SOURCE = `version: 2
title: 2027
summary: "Größe: two questions"
steps:
  - title: A word
    view: /rounds
    question:
      ask: Which word?
      answer: { of: leaks, design: comb-4qr, traces: 100, masks: 'off' }
      choices: ['yes', 00000001, 12e45678]
    text: It is {answer}.
`;
const open = (bytes) => readLesson(lessonText(Buffer.from(bytes)), []);
const CLEAN = open(SOURCE);

describe('a file', () => {
  test('keeps text that looks like a number', () => {
    expect([CLEAN.title, CLEAN.steps[0].question.choices]).toEqual([
      '2027',
      ['yes', '00000001', '12e45678'],
    ]);
  });

  test.each([
    ['UTF-16', Buffer.from(`\ufeff${SOURCE}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${SOURCE}`, 'utf16le').swap16()],
    ['old Mac line ends', SOURCE.replaceAll('\n', '\r')],
    ['only no-break spaces', SOURCE.replaceAll(' ', '\u00a0')],
    ['no-break spaces as indentation', SOURCE.replaceAll('  ', '\u00a0 ')],
    ['curly quotes', SOURCE.replace(/'(\w+)'/g, '‘$1’').replace('A word', '“A word”')],
  ])('with %s gives the same lesson', (_, saved) => {
    expect(open(saved)).toEqual(CLEAN);
  });

  const aliases = Array.from(
    { length: 9 },
    (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`,
  );
  test.each([
    [SOURCE.replace('    view', '\tview'), /line 6\. It is indented with a tab/],
    [SOURCE.replace(/"(.*)"/, '“$1”'), /line 3\. It has curly quotes/],
    [SOURCE.replace(/"(.*)"/, '$1'), /line 3\. .*a colon and a space/],
    [SOURCE.replace('  - title', '  – title'), /line 5\. An item starts with a dash/],
    [SOURCE.replace('Which word?', 'Is block #2 done?'), /line 8\. A # would cut/],
    [SOURCE.replace('It is', '**Yes**, it is'), /straight quotes/],
    [SOURCE + SOURCE, /line 12\. This field is given twice/],
    [Buffer.from(SOURCE, 'latin1'), /not saved as UTF-8, so line 3/],
    ['PK\x03\x04\0\0', /Word, PowerPoint or ZIP/],
    ['%PDF-1.7', /a PDF/],
    ['{\\rtf1 title: A}', /rich text/],
    ['<!DOCTYPE html>', /a web page/],
    ['name,mark\nA,3', /not a lesson/],
    ['', /It is empty/],
    [`\`\`\`yaml\n${SOURCE}\`\`\``, /line 1\. Remove the lines/],
    [SOURCE.replace('100', '"100"'), /traces: .*without quotes/],
    [SOURCE.replace('version: 2', 'version: 3\nnew: 1'), /^version: .*newer ChaCha Lab$/],
    [SOURCE.replace('/rounds', 'https://example.org/'), /view: Give a link to one of this site’s/],
    [SOURCE.replace('/rounds', '//example.org/'), /view: The site has no view “example.org”/],
    [SOURCE.replace('/rounds', '/timing/pipe-6'), /view: There is no design “pipe-6”/],
    [SOURCE.replace('traces: 100', 'traces: 2'), /traces: This must be at least 20/],
    [SOURCE.replace('of: leaks', 'of: leak'), /of: Choose one of the kinds of answer/],
    [SOURCE.replace('ask:', 'asks:'), /ask: This is missing\n.*no field called “asks”/],
    [`a0: &a0 text\n${aliases.join('\n')}`, /alias/],
    [`a: &a ${'x'.repeat(100_000)}\nb: [${'*a,'.repeat(20)}]`, /larger than 1 MB/],
    [SOURCE.padEnd(1_000_001), /larger than 1 MB/],
  ])('number %# is refused with its cause', (saved, message) => {
    expect(() => open(saved)).toThrow(message);
  });

  test('gives back any text that the editor wrote', () => {
    const marks = [...' \n\t\u00a0\ufffd:#-*&!{[,"\'“”`a1', '\n\n', ' #2', 'null', '0x1'];
    const texts = fc.string({ unit: fc.constantFrom(...marks), maxLength: 12 });
    fc.assert(
      fc.property(texts, texts, (one, other) => {
        const question = {
          ask: other,
          answer: { of: 'stated', value: one },
          choices: [one, other],
        };
        const draft = { title: one, outcomes: [other], steps: [{ notes: one, question }] };
        expect(parseLessonYaml(lessonText(Buffer.from(lessonYaml(draft))))).toEqual(draft);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('a link', () => {
  const nameOf = (json) =>
    `shared_${createHash('sha256').update(json).digest('hex').slice(0, 16)}_1_${deflateRawSync(json).toString('base64url')}`;

  test('is in the documented format, as zlib reads and writes it', () => {
    const [json, name] = [JSON.stringify(CLEAN), sharedName(CLEAN)];
    expect(name.slice(0, 26)).toBe(nameOf(json).slice(0, 26));
    expect(String(inflateRawSync(Buffer.from(name.slice(26), 'base64url')))).toBe(json);
    expect(sharedData(nameOf(json))).toEqual(CLEAN);
  });

  test('says so wherever it is cut', () => {
    const name = sharedName(CLEAN);
    // The last characters may hold only the end of the compressed stream.
    for (let length = 'shared_'.length; length < name.length - 2; length++)
      expect(() => sharedData(name.slice(0, length))).toThrow(/cut short/);
  });

  test('cannot take another’s name, be of a later format or expand without limit', () => {
    const [name, other] = [sharedName(CLEAN), sharedName({ ...CLEAN, title: 'Other' })];
    expect(() => sharedData(name.slice(0, 26) + other.slice(26))).toThrow(/damaged/);
    expect(() => sharedData(name.replace('_1_', '_2_'))).toThrow(/newer/);
    expect(() => sharedData(nameOf(' '.repeat(2e7)))).toThrow(/larger than 1 MB/);
  });
});

test('an author’s own answer is one of the choices, and only that one is right', () => {
  const faultsFor = (value) => {
    const question = { ask: 'A', answer: { of: 'stated', value }, choices: ['10', '10 or more'] };
    return checkLesson({ ...CLEAN, steps: [{ ...CLEAN.steps[0], question }] }, []).faults;
  };
  expect(faultsFor('10')).toBeUndefined();
  expect(faultsFor('11')).toMatchObject([{ path: ['steps', 0, 'question', 'choices'] }]);
  const answer = { value: '10', provenance: 'stated by the author' };
  expect(['10', '10 or more'].map((choice) => judge(choice, answer, 0).right)).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['[../a.yaml]', /same folder/],
  ['["//example.org/a.yaml"]', /same folder/],
  ['[1-a.yaml, 2-a.yml]', /a name of its own/],
])('an index of %s is refused', (lessons, message) => {
  expect(() => readIndex(`version: 1\nlessons: ${lessons}`)).toThrow(message);
});
