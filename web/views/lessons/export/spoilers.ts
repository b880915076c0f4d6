/** Finds what would give an answer away on paper, where every step can be seen at once. */
import { answerText } from '../../../core/lessons/judge.ts';
import type { Address } from '../../../ui/address.ts';
import { showsAnswer } from '../place.ts';
import { hasPicture } from './handout.ts';
import type { Frame, HandoutStep } from './handout.ts';

const BLANK = '______';

/** Matches an answer that could hardly be there by chance: a hex word, or a number of three figures. */
function patternOf({ step, solution }: HandoutStep): RegExp | undefined {
  if (!solution || step.question?.choices) return undefined;
  const { answer } = solution;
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

function isAnswerFrameOf({ frames, solution }: HandoutStep, { address }: Frame): boolean {
  const isSame = ({ path, query }: Address): boolean =>
    path === address.path &&
    Object.keys({ ...query, ...address.query }).every(
      (name) => query[name] === address.query[name],
    );
  return solution !== undefined && isSame(solution.frame.address) && !isSame(frames[0].address);
}

/** Whether the frame is in the scene of the question's `reveal`, and has the answer. */
function goesOnFrom({ step, frames, solution }: HandoutStep, { address, picture }: Frame): boolean {
  if (!solution || !hasPicture(picture)) return false;
  const [asked, revealed] = [frames[0].address, solution.frame.address];
  if (address.query.scene !== revealed.query.scene) return false;
  // A scene that the question itself did not show may have the answer in any of its frames.
  const isAnswerScene =
    address.path === revealed.path && asked.query.scene !== revealed.query.scene;
  if (!isAnswerScene && !showsAnswer(step, address)) return false;
  const { answer } = solution;
  // A yes or a no is shown in other words.
  return /^(yes|no)$/.test(answerText(answer)) || picture.shownText.includes(answerText(answer));
}

/**
 * The earlier questions whose answer a frame of `owner` shows. A question cannot be answered without
 * a picture of its own, so that is held back only if it plainly has the answer.
 */
export function givenAwayBy(
  frame: Frame,
  owner: HandoutStep,
  steps: readonly HandoutStep[],
): HandoutStep[] {
  return secretsAmong(steps.slice(0, steps.indexOf(owner))).filter(
    (each) =>
      statesAnswer(frame, each) ||
      isAnswerFrameOf(each, frame) ||
      (!owner.solution && goesOnFrom(each, frame)),
  );
}

/** With a gap wherever it repeats the answer to an earlier question. */
export function withGaps(text: string, earlier: readonly HandoutStep[]): string {
  return secretsAmong(earlier).reduce((gapped, each) => {
    const pattern = patternOf(each);
    return pattern ? gapped.replace(pattern, BLANK) : gapped;
  }, text);
}
