/** Runs an assignment on the engines before it is set, so that no student draws a question with no answer. */
import { toHex } from '../../text/hex.ts';
import { formatNumber } from '../../text/numbers.ts';
import type { Engines } from '../answers/context.ts';
import { answerText, judge } from '../judge.ts';
import type { Answer } from '../judge.ts';
import { drawnStep, questionsOf } from './assignment.ts';
import type { Assignment, QuestionStep } from './assignment.ts';
import { asksForKey, creditOf } from './credit.ts';
import { sampleDraw } from './draw.ts';
import type { Draw } from './draw.ts';
import { drawPrefix, everyDraw, valuesUsedBy } from './faults.ts';
import type { Values } from './placeholders.ts';
import type { DrawnValue, HiddenTraces } from './schema.ts';
import { solverOf } from './solve.ts';
import type { Solver } from './solve.ts';
import { hiddenSetup } from './traces.ts';

/** Keys and words cannot all be tried, so each question is tried with at least this many. */
const SAMPLE_STUDENTS = 30;
const ATTACKED_STUDENTS = 3;
/** The key, the counter and nonce, a block of plaintext and the masks’ seed. */
const INPUT_BYTES = 120;

export interface Trial {
  /** Each is a reason not to set it. */
  faults: string[];
  /** The titles of the questions whose answer is the same for everyone. */
  alike: string[];
}

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (done: number, count: number) => void;
}

function unanswerable(answer: Answer, { question }: QuestionStep): string | undefined {
  const { choices } = question;
  if (choices)
    return choices.some((choice) => creditOf(choice, answer, question).share === 1)
      ? undefined
      : `The answer is ${answerText(answer)}, which is not among the choices.`;
  if (asksForKey(question)) return undefined;
  if (!('problem' in judge('?', answer, 0)))
    return 'Its answer is a name, so it needs choices, or a student could lose the mark by spelling.';
  return creditOf(answerText(answer), answer, question).share === 1
    ? undefined
    : `The answer is ${answerText(answer)}, which a student cannot type.`;
}

async function tryQuestion(
  step: QuestionStep,
  values: readonly DrawnValue[],
  solve: Solver,
  signal?: AbortSignal,
): Promise<{ fault?: string; isAlike?: boolean }> {
  const draws = everyDraw(valuesUsedBy([step.question.answer, step.question.choices], values));
  const answers = new Set<Answer['value']>();
  for (let student = 0; student < Math.max(draws.length, SAMPLE_STUDENTS); student++) {
    signal?.throwIfAborted();
    const chosen: Values = draws[student % draws.length] ?? {};
    const draw = sampleDraw(values, student);
    const drawn = drawnStep(step, { ...draw.values, ...chosen });
    const fault = await solve(drawn.question.answer, draw).then(
      (answer) => {
        answers.add(answer.value);
        return unanswerable(answer, drawn);
      },
      (error: unknown) => (error as Error).message,
    );
    if (fault) return { fault: `“${step.title}”: ${drawPrefix(chosen)}${fault}` };
  }
  return { isAlike: answers.size === 1 };
}

/** Whether the attack of “Recover the key” finds the whole key in a student's traces. */
export async function isRecoverable(
  traces: HiddenTraces,
  draw: Draw,
  { record }: Engines,
): Promise<boolean> {
  const statistic = { kind: 'recovery', target: 'chacha', inputWidth: INPUT_BYTES } as const;
  const { result } = await record(hiddenSetup(traces, draw), traces.count, statistic);
  return result.outcome === 'recovered' && result.key === toHex(draw.hiddenKey);
}

export async function tryAssignment(
  lesson: Assignment,
  engines: Engines,
  { signal, onProgress }: Watch = {},
): Promise<Trial> {
  const { values, traces } = lesson.assignment;
  const [questions, solve] = [questionsOf(lesson), solverOf(engines)];
  const count = questions.length + (traces ? ATTACKED_STUDENTS : 0);
  const trial: Trial = { faults: [], alike: [] };
  for (const [place, step] of questions.entries()) {
    onProgress?.(place, count);
    const { fault, isAlike } = await tryQuestion(step, values, solve, signal);
    if (fault) trial.faults.push(fault);
    if (isAlike) trial.alike.push(step.title);
  }
  if (trial.alike.length === questions.length)
    trial.faults.push(
      'Every student would have the same answers. Ask about their key or words, or use a drawn value in a question.',
    );
  for (let student = 0; traces && student < ATTACKED_STUDENTS; student++) {
    onProgress?.(questions.length + student, count);
    if (await isRecoverable(traces, sampleDraw(values, student), engines)) continue;
    trial.faults.push(
      `The attack did not recover a sample student’s key from ${formatNumber(traces.count)} traces. Give more traces, less noise or another design.`,
    );
    break;
  }
  signal?.throwIfAborted();
  return trial;
}
