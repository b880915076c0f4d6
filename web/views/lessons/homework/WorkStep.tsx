import { Lightbulb } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { drawnStep, questionsOf } from '../../../core/lessons/homework/assignment.ts';
import { asksForKey } from '../../../core/lessons/homework/credit.ts';
import { counted } from '../../../core/text/numbers.ts';
import { currentAddress, navigate, useAddress } from '../../../ui/address.ts';
import { useStore } from '../../../ui/store.ts';
import { addressOf } from '../place.ts';
import type { Place } from '../place.ts';
import { Prose } from '../Prose.tsx';
import { AnswerField } from './AnswerField.tsx';
import { drawOf } from './provider.ts';
import { works } from './storage.ts';
import { TraceButtons } from './TraceButtons.tsx';
import './answerField.css';

/** A student may try other inputs, but must not read an answer off them unawares. */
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
  const work = useStore(works).find(({ id }) => id === place.lesson.id);
  const { id, text } = place.step;
  const step = useMemo(
    () => work && questionsOf(work.homework).find((each) => each.id === id),
    [work, id],
  );
  const [hinted, setHinted] = useState('');
  const hasOtherInputs = useHasOtherInputs(place);
  if (!work)
    return <p className="lesson-text problem">This homework has been removed from the browser.</p>;
  const { traces } = work.homework.assignment;
  const hints = step ? drawnStep(step, drawOf(work).values).question.hints : [];
  return (
    <>
      <p className="lesson-text">
        <Prose>{text}</Prose>{' '}
        {step && <span className="soft marks">({counted(step.marks, 'mark')})</span>}{' '}
        {hinted === id && (
          <span className="hint">
            <strong>Hint:</strong> <Prose>{hints.join(' ')}</Prose>{' '}
          </span>
        )}
        {step && hasOtherInputs && (
          <span className="problem">
            The view no longer has your inputs.{' '}
            <button
              type="button"
              onClick={() => navigate(addressOf(place, currentAddress().query))}
            >
              Use my inputs
            </button>
          </span>
        )}
        {step && traces && asksForKey(step.question) && (
          <TraceButtons {...{ work, traces }} step={id} />
        )}
      </p>
      {step && <AnswerField key={`${work.id}.${id}`} work={work} step={step} label="Your answer" />}
      {hints.length > 0 && (
        <button
          type="button"
          className="icon quiet"
          aria-label="Hint"
          title="A hint, which costs no marks"
          aria-expanded={hinted === id}
          onClick={() => setHinted(hinted === id ? '' : id)}
        >
          <Lightbulb />
        </button>
      )}
    </>
  );
}
