/** Finds what would give an answer away on paper, where every step can be seen at once. */
import { answerText } from '../../../core/lessons/judge.ts';
import type { Answer } from '../../../core/lessons/judge.ts';
import { showsAnswer } from '../place.ts';
import { hasPicture } from './handout.ts';
import type { Frame, HandoutStep } from './handout.ts';

const BLANK = '______';

/** Matches an answer that could hardly be there by chance: a hex word, or a number of three figures. */
function patternOf({ step, solution }: HandoutStep): RegExp | undefined {
  if (!solution || step.question?.choices) return undefined;
  const { answer }: { answer: Answer } = solution;
  const text = answerText(answer);
  if (typeof answer.value === 'string')
    return /^[\da-f]{8,}$/.test(text) ? new RegExp(text, 'gi') : undefined;
  if (text.replace(/\D/g, '').replace(/^0+|0+$/g, '').length < 3) return undefined;
  const digits = text.replaceAll('.', '\\.').replaceAll(',', ',?');
  return new RegExp(`(?<!\\w|\\d[.,])${digits}(?!\\w|[.,]\\d)`, 'g');
}

/** Whether the answer to `question` is written in the frame's picture, caption or description. */
export function statesAnswer({ picture }: Frame, question: HandoutStep): boolean {
  const pattern = patternOf(question);
  if (!pattern || !hasPicture(picture)) return false;
  return pattern.test(`${picture.shownText} ${picture.caption} ${picture.description}`);
}

/** An answer that could be read in its own question's picture is no secret. */
function secretsAmong(steps: readonly HandoutStep[]): HandoutStep[] {
  return steps.filter((each) => each.solution && !statesAnswer(each.frames[0], each));
}

/** The earlier questions whose answer the frame shows. */
export function givenAwayBy(frame: Frame, earlier: readonly HandoutStep[]): HandoutStep[] {
  return secretsAmong(earlier).filter(
    (each) => showsAnswer(each.step, frame.address) || statesAnswer(frame, each),
  );
}

/** With a gap wherever it repeats the answer to an earlier question. */
export function withGaps(text: string, earlier: readonly HandoutStep[]): string {
  return secretsAmong(earlier).reduce((gapped, each) => {
    const pattern = patternOf(each);
    return pattern ? gapped.replace(pattern, BLANK) : gapped;
  }, text);
}
