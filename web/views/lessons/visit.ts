/** One step's stored record, and how predicting, revealing and asking again change it. */
import { isSamePrediction } from '../../core/lessons/judge.ts';

export interface Prediction {
  predicted: string;
  right: boolean;
}

export interface Visit {
  lesson: string;
  step: string;
  /** The first prediction, if it was made before the answer was ever shown. Only this one is scored. */
  predicted?: string;
  right?: boolean;
  /** Every prediction since the question was last asked. If absent, `predicted` is the only one. */
  tries?: Prediction[];
  /** The answer has been shown since the question was last asked. */
  revealed?: boolean;
  /** The answer was known before the question was last asked. */
  practice?: boolean;
  /** The lesson's other steps whose answers the view showed during this one. */
  saw?: string[];
}

const fieldsOf = (item: unknown): Record<string, unknown> =>
  (item ?? {}) as Record<string, unknown>;

function isPrediction(item: unknown): item is Prediction {
  const { predicted, right } = fieldsOf(item);
  return typeof predicted === 'string' && typeof right === 'boolean';
}

function isVisit(item: unknown): item is Visit {
  const {
    lesson,
    step,
    predicted = '',
    right = false,
    tries = [],
    saw = [],
    ...flags
  } = fieldsOf(item);
  return (
    Array.isArray(saw) &&
    [lesson, step, ...(saw as unknown[])].every((name) => typeof name === 'string') &&
    [flags.revealed, flags.practice].every((flag = false) => typeof flag === 'boolean') &&
    Array.isArray(tries) &&
    [{ predicted, right }, ...(tries as unknown[])].every(isPrediction)
  );
}

/** A damaged entry is dropped, and the others are kept. */
export function visitsIn(stored: unknown): Visit[] {
  return Array.isArray(stored) ? stored.filter(isVisit) : [];
}

export function triesOf({ tries, predicted, right = false }: Partial<Visit>): Prediction[] {
  return tries ?? (predicted === undefined ? [] : [{ predicted, right }]);
}

/** Whether the question takes no more predictions until it is asked again. */
export function isAnswered(visit: Partial<Visit>): boolean {
  const last = triesOf(visit).at(-1);
  return last !== undefined && (last.right || visit.revealed === true);
}

export function withAnswerShown(visit: Visit): Visit {
  return { ...visit, revealed: true };
}

export function withOthersSeen(visit: Visit, steps: readonly string[]): Visit {
  return { ...visit, saw: [...new Set([...(visit.saw ?? []), ...steps])] };
}

/** Reopens the question as practice, and leaves its score unchanged. */
export function askedAgain(visit: Visit): Visit {
  if (!visit.revealed && triesOf(visit).length === 0) return visit;
  return { ...visit, tries: [], revealed: false, practice: true };
}

/** Records a prediction. Repeating one does not use up a try. */
export function withPrediction(before: Visit, prediction: Prediction): Visit {
  if (isAnswered(before)) return before;
  const visit = before.revealed ? askedAgain(before) : before;
  const tries = triesOf(visit);
  const repeats = ({ predicted, right }: Prediction): boolean =>
    right === prediction.right && isSamePrediction(predicted, prediction.predicted);
  if (tries.some(repeats)) return visit;
  const scored = !visit.practice && visit.predicted === undefined;
  return { ...visit, ...(scored && prediction), tries: [...tries, prediction] };
}

/** How the predictions went, such as “You said 70, then 230: right at try 2”. */
export function outcomeOf(visit: Partial<Visit>): string {
  const tries = triesOf(visit);
  const said = `You said ${tries.map(({ predicted }) => predicted).join(', then ')}`;
  if (!tries.at(-1)?.right) return `${said}: not right`;
  if (visit.practice) return `${said}: right, not scored`;
  return `${said}: right ${tries.length === 1 ? 'first time' : `at try ${tries.length}`}`;
}
