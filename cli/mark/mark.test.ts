import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { answerFileText } from '../../web/core/lessons/homework/answerFile.ts';
import { withSeed } from '../../web/core/lessons/homework/assignment.ts';
import { findOurs } from '../../web/core/lessons/homework/ours.ts';
import { rightAnswers } from '../../web/core/lessons/homework/test-support/oracle.ts';
import { lessonYaml } from '../../web/core/lessons/yaml.ts';
import { scratch } from '../test-support/command.ts';

const { run, json, read, write, expectRefusal } = scratch(['mark']);
const HOMEWORK = withSeed(findOurs('cipher-homework'), 'spring');
const right = (student) => rightAnswers('cipher-homework', 'spring', student);
const save = (path, student, answers) =>
  write(path, answerFileText(HOMEWORK, student, answers, new Date()));

write('class/set.yaml', lessonYaml(HOMEWORK));
write('list.csv', 'Number\n1001\n1002\n1003\n');
save('class/a.json', '1001', right('1001'));
save('class/b.json', '1002', { ...right('1002'), 'the-first-line': '0' });
save('class/b2.json', '1002', right('1002'));
save('class/c.json', 'Student \x1b[2JC', { 'the-first-line': '\x1b]0;title\x07' });
write('class/notes\x1b[31m.txt', 'hello');

test('it prints a table, names the odd files, and lets nothing act on the terminal', () => {
  const { status, stdout } = run(
    'class --assignment class/set.yaml --class-list list.csv --answers --csv marks.csv',
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ {2}1001 +10 +1 +2 +2 +1 +2 +2 +class\/a.json$/m);
  expect(stdout).toMatch(/^ {2}1002 +\? .*class\/b.json +Doubled.* would get 8/m);
  expect(stdout).toMatch(new RegExp(`Q2 +0 of 2 +0 +${right('1002')['the-first-line']}`));
  expect(stdout).toMatch(/foreign +class\/notes.*not an answer file/);
  expect(stdout).toMatch(/no file that could be marked\n {2}1003\n/);
  expect(stdout).not.toMatch(/[^\P{Cc}\n]|set\.yaml/u);
  const rows = parse(read('marks.csv'), { bom: true, columns: true });
  expect(rows.map(({ Status }) => Status).join()).toBe(
    'marked,doubled,doubled,marked,missing,foreign',
  );
});

test('a link serves as the assignment, and --leave-out settles a doubled student', () => {
  const link = 'https://example.org/#/homework?v=1&assignment=cipher-homework&seed=spring';
  const { students, questions } = json(`class --assignment ${link} --leave-out class/b2.json`);
  expect(students.map(({ total }) => total)).toEqual([10, 8, 0]);
  expect(students[1].answers[1]).toMatchObject({
    given: '0',
    right: right('1002')['the-first-line'],
    marks: 0,
  });
  expect(questions[1]).toMatchObject({ right: 1, wrong: 2, out_of: 2 });
});

test.each([
  ['class --assignment cipher-homework', /Give --seed/],
  ['class --assignment class/set.yaml --seed autumn', /set with the seed spring/],
  ['class --assignment class/a.json', /a student’s answer file/],
  ['class --assignment cipher', /Our assignments are cipher-homework/],
  ['class --assignment class/set.yaml --leave-out b2.json', /not among the files/],
  ['class --assignment class/set.yaml --csv class/a.json', /a\.json/],
])('%s is refused', (args, message) => expectRefusal(args, message));

test('under the wrong seed it fails, and says which seed the files have', () => {
  const { status, stdout } = run('class/a.json --assignment cipher-homework --seed autumn');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/under the seed spring, not autumn/)]);
});
