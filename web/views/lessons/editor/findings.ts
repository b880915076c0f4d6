/** What the editor says about a draft: the build's faults, those that need the engine, and advice. */
import type { Draft, DraftStep } from '../../../core/lessons/draft.ts';
import { localNeedOf } from '../../../core/lessons/frames.ts';
import { titled } from '../../../core/lessons/homework/assignment.ts';
import { answerText, judge } from '../../../core/lessons/judge.ts';
import type { Step } from '../../../core/lessons/lesson.ts';
import { spansOf } from '../../../core/lessons/markup.ts';
import { checkLesson } from '../../../core/lessons/read.ts';
import type { Fault } from '../../../core/lessons/read.ts';
import { parseAddress } from '../../../ui/address.ts';
import { nounsOf } from '../../../ui/privateParams.ts';
import { GLOSSARY } from '../course.ts';
import type { Path } from './edits.ts';
import { typedIn } from './frames.ts';
import type { Worked } from './useAnswers.ts';

export interface Finding extends Fault {
  /** Advice does not stop a lesson from being shared. */
  isAdvice?: boolean;
}

/** The characters that fit above a view on a projector. */
const ROOM = { text: 220, question: 130, choices: 60 };

/** A field that is only empty is not yet a mistake, and is marked more quietly. */
export function isBlank({ message }: Finding): boolean {
  return /^This is (empty|missing)$/.test(message);
}

export function isAt({ path }: Finding, place: Path, isDeep = false): boolean {
  return (isDeep || path.length === place.length) && place.every((key, at) => path[at] === key);
}

function tooLong(path: Path, text: string, room: number): Finding[] {
  const { length } = spansOf(text.trim())
    .map((span) => span.text)
    .join('');
  const message = `This has ${length} characters, and about ${room} fit on a projector. The notes have room for more`;
  return length > room ? [{ path, message }] : [];
}

function aboutProjector({ text, question }: DraftStep): Finding[] {
  const advice = [
    ...tooLong(['text'], text, question ? ROOM.question : ROOM.text),
    ...tooLong(['question', 'ask'], question?.ask ?? '', ROOM.question),
  ];
  if ((question?.choices?.join('').length ?? 0) > ROOM.choices)
    advice.push({
      path: ['question', 'choices'],
      message: 'Choices this long take room from the view on a projector',
    });
  return advice;
}

function aboutFrame(path: Path, link = ''): Finding[] {
  const [need, typed] = [localNeedOf(link), nounsOf(typedIn(parseAddress(link)))];
  return [
    need && `This frame shows ${need}, which only this browser has. Students will not see it`,
    typed && `This frame contains a typed ${typed}. Everyone who gets the lesson can read that`,
  ].flatMap((message) => (message ? [{ path, message }] : []));
}

function asksForQuarterRound({ question }: DraftStep): boolean {
  return ['quarterRound', 'quarterToggles', 'sumByte'].includes(String(question?.answer.of));
}

function adviceOn(step: DraftStep, draft: Draft): Finding[] {
  const isAssignment = draft.assignment !== undefined;
  const { view, question } = step;
  const advice = [
    ...aboutFrame(['view'], view),
    ...aboutFrame(['question', 'reveal'], question?.reveal),
    ...(isAssignment ? [] : aboutProjector(step)),
  ];
  const shown = /^\/(?:architectures|timing)\/([^?]+)/.exec(question?.reveal ?? view)?.[1];
  if (
    shown &&
    !isAssignment &&
    question?.answer.design &&
    !Object.values(question.answer).includes(shown)
  )
    advice.push({
      path: ['question', 'answer', 'design'],
      message: `The frame shows another design: ${titled(shown)}`,
    });
  const hasOwnWords = !step.example && parseAddress(view).query.mode === 'quarter';
  if (isAssignment && hasOwnWords && draft.steps.some(asksForQuarterRound))
    advice.push({
      path: ['view'],
      message:
        'This frame works the quarter round on the student’s own words, which answers a question for them. CheckboxField “Show the example’s inputs here”',
    });
  return advice.map((finding) => ({ ...finding, isAdvice: true }));
}

function faultsInAnswer({ question }: Step, { answer, failure, onScreen }: Worked): Finding[] {
  const at = (field: string, message: string): Finding[] => [
    { path: ['question', field], message },
  ];
  if (failure) return at('answer', `The answer cannot be computed. ${failure.replace(/\.$/, '')}`);
  if (!answer || !question || question.answer.of === 'stated') return [];
  const shown = answerText(answer);
  if (onScreen && onScreen.value !== answer.value)
    return at(
      'answer',
      `Answers are for the example’s inputs, which give ${shown}. This step’s frame has other inputs, which give ${answerText(onScreen)}. Use a frame with the example’s inputs`,
    );
  const right = question.choices?.filter((choice) => {
    const verdict = judge(choice, answer, question.within);
    return 'right' in verdict && verdict.right;
  });
  if (right?.length === 0) return at('choices', `The answer, ${shown}, is not among the choices`);
  if (right && right.length > 1)
    return at(
      'choices',
      `${right.length} of the choices would be marked right: ${right.join(', ')}`,
    );
  const isName =
    !right && question.answer.of !== 'hiddenKey' && !('problem' in judge('?', answer, 0));
  const advice = `Students must type “${shown}” exactly. Offer choices instead`;
  return isName ? [{ path: ['question', 'choices'], message: advice, isAdvice: true }] : [];
}

/** `shown` and `worked` have an item for each step. */
export function findingsOf(
  draft: Draft,
  shown: readonly Step[],
  worked: readonly (Worked | undefined)[],
): Finding[] {
  const inSteps = draft.steps.flatMap((step, index) => {
    const [previewed, answer] = [shown[index], worked[index]];
    return [
      ...(previewed && answer ? faultsInAnswer(previewed, answer) : []),
      ...adviceOn(step, draft),
    ].map((finding) => ({ ...finding, path: ['steps', index, ...finding.path] }));
  });
  return [...(checkLesson(draft, GLOSSARY).faults ?? []), ...inSteps];
}
