import { parse } from 'csv-parse/sync';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { nodeEngines } from '../answers/node.ts';
import { answerFileText } from './answerFile.ts';
import { withSeed } from './assignment.ts';
import { attendanceOf, readClassList } from './classList.ts';
import { collect } from './collect.ts';
import { unexpectedReading } from './credit.ts';
import { resultsCsv } from './csv.ts';
import { markFiles } from './mark.ts';
import { findOurs, OUR_ASSIGNMENTS } from './ours.ts';
import { resultsOf } from './results.ts';
import { solverOf } from './solve.ts';
import { rightAnswers } from './test-support/oracle.ts';

const [ID, SEED] = ['hidden-key-homework', 'spring'];
const HOMEWORK = withSeed(findOurs(ID), SEED);
const solve = solverOf(nodeEngines());

const right = (student) => rightAnswers(ID, SEED, student);
const fileOf = (student, answers = right(student), homework = HOMEWORK) =>
  answerFileText(homework, student, answers, new Date(0));
const edited = (student, changes) => JSON.stringify({ ...JSON.parse(fileOf(student)), ...changes });
const refsOf = (files) =>
  Object.entries(files).map(([path, content]) => {
    const source = new File([content], path);
    return { path, size: source.size, source };
  });

async function marked(files, choices, homework = HOMEWORK) {
  return resultsOf(
    homework,
    await markFiles(homework, await collect(refsOf(files)), solve),
    choices,
  );
}
const totals = ({ rows }) => rows.map(({ student, marks }) => [student, marks]);

test.each(OUR_ASSIGNMENTS)(
  '$id gives OpenSSL’s answers full marks, and a neighbour’s few',
  async ({ id, lesson }) => {
    const homework = withSeed(lesson, SEED);
    const students = Array.from({ length: 15 }, (_, place) => 1001 + place);
    const classOf = (offset) =>
      Object.fromEntries(
        students.map((own) => [
          `${own}.json`,
          fileOf(`${own}`, rightAnswers(id, SEED, own + offset), homework),
        ]),
      );
    const honest = await marked(classOf(0), {}, homework);
    expect(totals(honest)).toEqual(students.map((student) => [`${student}`, 10]));
    const copied = (await marked(classOf(1), {}, homework)).rows.map(({ marks }) => marks);
    expect(Math.max(...copied)).toBeLessThan(6);
    expect(copied.reduce((sum, marks) => sum + marks) / students.length).toBeLessThan(1.5);
  },
);

const KEY = right('1001')['recover-the-key'];
test.each([
  ['in capitals and groups', KEY.toUpperCase().replace(/.{8}/g, '$& '), 4],
  ['with 0x', `0x${KEY}`, 4],
  ['with the attack’s doubts', KEY.replace(/.{16}/g, '$&? '), 4],
  ['with two words unknown', '0'.repeat(16) + KEY.slice(16), 3],
  ['with its words in other places', KEY.slice(8) + KEY.slice(0, 8), 0],
  ['cut short', KEY.slice(0, 56), 0],
  ['as no hex', 'I did not find it', 0],
])('a key %s earns its share', async (_, given, marks) => {
  expect(totals(await marked({ 'a.json': fileOf('1001', { 'recover-the-key': given }) }))).toEqual([
    ['1001', marks],
  ]);
});

test.each([
  ['1,752', 5, '1752'],
  ['1.3 Gb/s', 5, '1.3'],
  ['1752', 5, undefined],
  ['bc142a1', 'ffffffff', '0bc142a1'],
  ['0BC142A1', 'ffffffff', undefined],
  ['00010001', 'ff', '11'],
  ['xyz', 'ff', undefined],
])('a student who types “%s” for the like of %s is told the reading %s', (given, value, read) => {
  expect(unexpectedReading(given, { value }, { answer: {} })).toBe(read);
});

test('nothing that a file claims is believed', async () => {
  const handout = { ...HOMEWORK, steps: [] };
  const files = {
    'a.json': edited('1001', {
      answers: { toggles: '99' },
      marks: 10,
      right: { toggles: '99' },
      handout,
    }),
  };
  const results = await marked(files);
  expect(totals(results)).toEqual([['1001', 0]]);
  expect(results.questions.map(({ wrong, blank }) => [wrong, blank])).toEqual([
    [1, 0],
    [0, 1],
    [0, 1],
    [0, 1],
  ]);
});

test.each([
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['a Windows code page', (text) => Buffer.from(text, 'latin1')],
  ['no line ends', (text) => text.replaceAll('\n', '')],
])('a file saved with %s gets the same marks', async (_, saved) => {
  expect(totals(await marked({ 'a.txt': saved(fileOf('Élève', right('élève'))) }))).toEqual([
    ['Élève', 10],
  ]);
});

test('damaged and foreign files are named, and the rest are marked', async () => {
  const otherEdition = { ...HOMEWORK, steps: HOMEWORK.steps.slice(0, -1) };
  const cases = {
    'cut.json': [fileOf('2').slice(0, 300), 'damaged', /cut short/],
    'empty.json': ['', 'damaged', /empty/],
    'nameless.json': [edited('3', { student: ' ' }), 'damaged', /“student”/],
    'renamed.json': [edited('3', { student: '33' }), 'damaged', /name was changed to “33”/],
    'pasted.rtf': [`{\\rtf1 ${fileOf('3')}}`, 'foreign', /rich text/],
    'numbers.json': [edited('4', { answers: { toggles: 4 } }), 'damaged', /“answers”/],
    'stray.json': [edited('5', { answers: { toggle: '4' } }), 'damaged', /“toggle”/],
    'broken.zip': ['PK not a zip', 'damaged', /archive is damaged/],
    'seed.json': [
      fileOf('6', {}, withSeed(HOMEWORK, 'autumn')),
      'foreign',
      /“6” .* seed autumn, not spring/,
    ],
    'edition.json': [fileOf('7', {}, otherEdition), 'foreign', /another edition/],
    'other.json': [
      fileOf('8', {}, withSeed(findOurs('cipher-homework'), SEED)),
      'foreign',
      /another assignment/,
    ],
    'newer.json': [edited('9', { version: 2 }), 'foreign', /newer/],
    'essay.pdf': ['%PDF-1.7', 'foreign', /a PDF, and not an answer file/],
    'null.json': ['null', 'foreign', /not an answer file/],
    'film.mp4': [new Uint8Array(2 ** 21), 'foreign', /MB, so it is not/],
  };
  const files = Object.fromEntries(
    Object.entries(cases).map(([path, [content]]) => [path, content]),
  );
  const results = await marked({ ...files, 'good.json': fileOf('1001') });
  expect(totals(results)).toEqual([['1001', 10]]);
  expect(results.problems).toEqual(
    Object.entries(cases).map(([path, [, kind, reason]]) => ({
      path,
      kind,
      reason: expect.stringMatching(reason),
    })),
  );
});

test('a platform’s archive is opened, with a student’s own inside it and one member damaged', async () => {
  const zip = zipSync({
    'Élève_1_assignsubmission_file/answers.json': strToU8(fileOf('1')),
    'B_2/work.ZIP': zipSync({
      'answers.json': strToU8(fileOf('2')),
      '__MACOSX/._answers.json': strToU8('x'),
    }),
    'C_3/answers.json': strToU8(fileOf('3')),
  });
  const data = Buffer.from(zip).indexOf('C_3/answers.json') + 'C_3/answers.json'.length;
  const { rows, problems } = await marked({ 'all.zip': zip.fill(0xff, data, data + 20) });
  expect(rows.map(({ path, marks }) => [path, marks])).toEqual([
    ['all.zip/Élève_1_assignsubmission_file/answers.json', 10],
    ['all.zip/B_2/work.ZIP/answers.json', 10],
  ]);
  expect(problems).toMatchObject([{ path: 'all.zip/C_3/answers.json', kind: 'damaged' }]);
});

test('a second drop adds its files, and replaces none', async () => {
  const first = await collect(refsOf({ 'a.json': fileOf('1'), 'b.json': fileOf('2') }));
  const both = await collect(refsOf({ 'a.json': fileOf('1'), 'b.json': fileOf('3') }), first);
  expect(both.map(({ path, file }) => `${path} ${file.student}`)).toEqual([
    'a.json 1',
    'b.json 2',
    'b.json (2) 3',
  ]);
});

test('a doubled student counts once if the answers agree, and not at all until a file is chosen', async () => {
  const files = {
    'a1.json': fileOf('Student A', right('studenta')),
    'a2.json': fileOf('student  a', right('studenta')),
    'b1.json': fileOf('Student B', right('studentb')),
    'b2.json': fileOf('STUDENT B', { ...right('studentb'), toggles: '' }),
  };
  const results = await marked(files);
  expect(results.problems.map(({ path, kind }) => `${path} ${kind}`)).toEqual([
    'a2.json doubled',
    'b1.json doubled',
    'b2.json doubled',
  ]);
  expect(results.questions[0]).toMatchObject({ right: 1, blank: 0 });
  const table = parse(resultsCsv(results), { bom: true, columns: true });
  expect(table.map(({ Total, Status }) => `${Total} ${Status}`)).toEqual([
    '10 marked',
    ' doubled',
    ' doubled',
  ]);

  const chosen = await marked(files, { leftOut: ['b1.json'] });
  expect(totals(chosen)).toEqual([
    ['Student A', 10],
    ['STUDENT B', 9],
  ]);
  expect(chosen.problems[0]).toMatchObject({ path: 'b1.json', kind: 'left out' });
});

test('the CSV keeps names and answers as text, and has a row for whatever was not marked', async () => {
  const answers = { toggles: '=1+1', 'use-the-key': '12e45678' };
  const files = {
    '=a.json': fileOf('=SUM(A1)', answers),
    'b.json': fileOf('学生, "一"', {}),
    '@c.txt': 'hello',
  };
  const csv = resultsCsv(await marked(files, { classList: [['+1001']] }));
  expect(csv[0]).toBe('\ufeff');
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    { Student: "'=SUM(A1)", File: "'=a.json", 'Q1 given': "'=1+1", 'Q4 given': '0x12e45678' },
    { Student: '学生, "一"', Total: '0', Note: expect.stringMatching(/class list/) },
    { Student: "'+1001", Status: 'missing' },
    { File: "'@c.txt", Status: 'foreign' },
  ]);
});

test.each([
  ['a column of numbers', '1001\n1002\r\n\n1003', ['1003', '1001', '7'], ['1002'], ['7']],
  ['a heading', 'Student number\n1001\n1002', ['1001'], ['1002'], []],
  [
    'a platform’s export',
    'First name;Last name;ID number\nStudent;A;1\nStudent;B;2\nStudent;C;3',
    ['A, Student', '3'],
    ['Student, B, 2'],
    [],
  ],
  ['family names first', '"A, Student"\n"B, Student"', ['student a'], ['B, Student'], []],
  [
    'a name that fits two lines',
    'Pupil,A\nPupil,B',
    ['Pupil'],
    ['Pupil, A', 'Pupil, B'],
    ['Pupil'],
  ],
  ['one student under two names', 'Student A,1', ['1', 'Student A'], [], ['Student A']],
])('a class list with %s shows who is missing', (_, list, students, missing, unlisted) => {
  expect(attendanceOf(readClassList(list), students)).toEqual({ missing, unlisted });
});

test.each([
  ['\n \n', /no students/],
  ['PK\0\0', /not text/],
  ['\ufffdl\ufffdve', /UTF-8/],
  ['"Student A\n', /cannot be read/],
])('the class list %j is refused with its cause', (list, message) => {
  expect(() => readClassList(list)).toThrow(message);
});
