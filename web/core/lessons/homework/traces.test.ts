import { expect, test } from 'vitest';
import { npyPieces } from '../../power/npy.ts';
import { nodeRecorder } from '../../power/node.ts';
import { nodeEngines } from '../answers/node.ts';
import { drawnLesson } from './assignment.ts';
import { drawFor } from './draw.ts';
import { findOurs } from './ours.ts';
import { inputsOf } from './test-support/oracle.ts';
import { hiddenSetup, publicInputs } from './traces.ts';
import { isRecoverable } from './trial.ts';

const LESSON = findOurs('hidden-key-homework');
const { traces } = LESSON.assignment;
const STUDENTS = Number(process.env.HOMEWORK_STUDENTS ?? 16);

test(`the attack recovers the hidden key of each of ${STUDENTS} students`, async () => {
  const failed = [];
  for (let student = 1001; student <= 1000 + STUDENTS; student++)
    if (!(await isRecoverable(traces, drawFor([], 'spring', String(student)), nodeEngines())))
      failed.push(student);
  expect(failed).toEqual([]);
});

test('no word of the hidden key is in the file of inputs, or in any step', async () => {
  const draw = drawFor([], 'spring', '1001');
  const recorder = await nodeRecorder(hiddenSetup(traces, draw));
  const whole = Buffer.concat([...npyPieces(recorder, 'inputs', traces.count)]);
  recorder.free();
  const file = Buffer.from(publicInputs(whole, traces.count));
  const { hiddenKey } = inputsOf('spring', '1001');
  expect(whole.includes(hiddenKey)).toBe(true);
  expect(file.toString('latin1', 0, 128)).toContain(`(${traces.count}, 16)`);
  expect(file.subarray(-16)).toEqual(whole.subarray(-120 + 32, -120 + 48));
  const steps = JSON.stringify(drawnLesson(LESSON, draw));
  for (let at = 0; at < 32; at += 4) {
    expect(file.includes(hiddenKey.subarray(at, at + 4))).toBe(false);
    expect(steps).not.toContain(hiddenKey.toString('hex', at, at + 4));
  }
});
