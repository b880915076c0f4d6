import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { drawnStep, questionsOf } from '../../../core/lessons/homework/assignment.ts';
import { asksForKey } from '../../../core/lessons/homework/credit.ts';
import { currentAddress, navigate, useAddress } from '../../../ui/address.ts';
import { useRecord } from '../library/records.ts';
import { addressOf } from '../place.ts';
import type { Place } from '../place.ts';
import { Prose } from '../Prose.tsx';
import { AnswerField } from './AnswerField.tsx';
import { Asked } from './Asked.tsx';
import { drawOf } from './provider.ts';
import { works } from './storage.ts';
import { TraceButtons } from './TraceButtons.tsx';

/** A student may try other inputs, but must not take an answer from them by mistake. */
function useHasOtherInputs(place: Place): boolean {
  const own = addressOf(place, {});
  return useAddress(
    ({ query }) =>
      !place.step.example &&
      ['key', 'nonce', 'counter'].some((name) => query[name] !== own.query[name]),
  );
}

/** A step of homework in the lesson bar. */
export default function WorkStep({ place }: { place: Place }): ReactNode {
  const work = useRecord(works, place.lesson.id)?.value;
  const { id, text } = place.step;
  const step = useMemo(
    () => work && questionsOf(work.homework).find((each) => each.id === id),
    [work, id],
  );
  const hasOtherInputs = useHasOtherInputs(place);
  if (!work)
    return <p className="lesson-text problem">This homework has been removed from the browser.</p>;
  if (!step)
    return (
      <p className="lesson-text">
        <Prose>{text}</Prose>
      </p>
    );
  const { traces } = work.homework.assignment;
  return (
    <Asked
      key={`${work.id}.${id}`}
      text={text}
      marks={step.marks}
      hints={drawnStep(step, drawOf(work).values).question.hints}
      field={<AnswerField work={work} step={step} label="Your answer" />}
    >
      {hasOtherInputs && (
        <span className="problem">
          The view no longer has your inputs.{' '}
          <button type="button" onClick={() => navigate(addressOf(place, currentAddress().query))}>
            Use my inputs
          </button>
        </span>
      )}
      {traces && asksForKey(step.question) && <TraceButtons {...{ work, traces }} step={id} />}
    </Asked>
  );
}
