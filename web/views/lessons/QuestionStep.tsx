import { Check, Lightbulb, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { currentAddress, navigate, typedNames, useAddress } from '../../ui/address.ts';
import { useDisplay } from '../../ui/display.ts';
import { answerText, judge } from '../../core/lessons/judge.ts';
import { addressOf } from './place.ts';
import type { Place } from './place.ts';
import { PredictionForm, singleClick } from './PredictionForm.tsx';
import { recordVisit, storedVisits, useVisits } from './progress.ts';
import { Prose } from './Prose.tsx';
import type { Question } from '../../core/lessons/schema.ts';
import { wasShownElsewhere } from './seenAnswers.ts';
import type { Computed } from './useAnswer.ts';
import { askedAgain, isAnswered, outcomeOf, triesOf, withPrediction } from './visit.ts';
import type { Visit } from './visit.ts';

function Outcome({ visit }: { visit: Partial<Visit> }): ReactNode {
  const last = triesOf(visit).at(-1);
  if (!last) return null;
  return (
    <span className={last.right ? 'outcome right' : 'outcome soft'}>
      {last.right && <Check />} {outcomeOf(visit)}
    </span>
  );
}

interface QuestionStepProps {
  place: Place;
  question: Question;
  computed: Computed;
  onReveal: () => void;
}

/**
 * Predict, then reveal. Each wrong prediction shows the next hint, or the answer if none is left.
 */
export function QuestionStep({
  place,
  question,
  computed,
  onReveal,
}: QuestionStepProps): ReactNode {
  const { lesson, step, revealed } = place;
  const { answer, failure } = computed;
  const { presenting } = useDisplay();
  const visits = useVisits();
  const visit: Partial<Visit> =
    visits.find((known) => known.lesson === lesson.id && known.step === step.id) ?? {};
  const [hintsAsked, setHintsAsked] = useState(0);
  const [problem, setProblem] = useState('');
  const hasOwnInputs = useAddress((address) => typedNames(address).length > 0);
  const tried = triesOf(visit).map(({ predicted }) => predicted);
  const isPractice =
    visit.revealed === true || visit.practice === true || wasShownElsewhere(lesson, step, visits);
  const hintsShown = Math.min(question.hints.length, Math.max(hintsAsked, tried.length));
  const hint = question.hints[hintsShown - 1];

  function predict(predicted: string): void {
    if (!answer) return;
    const verdict = judge(predicted, answer, question.within);
    setProblem('problem' in verdict ? verdict.problem : '');
    if ('problem' in verdict) return;
    const known = wasShownElsewhere(lesson, step, storedVisits());
    const after = recordVisit(lesson.id, step.id, (before) => {
      const isFirst = triesOf(before).length === 0;
      const asked = known && isFirst ? { ...before, practice: true } : before;
      return withPrediction(asked, { predicted: predicted.trim(), ...verdict });
    });
    if (isAnswered(after) || triesOf(after).length > question.hints.length) onReveal();
  }

  function askAgain(): void {
    recordVisit(lesson.id, step.id, askedAgain);
    setHintsAsked(0);
    setProblem('');
  }

  if (failure)
    return (
      <p className="lesson-text problem" role="alert">
        The answer could not be computed. {failure}
      </p>
    );
  if (revealed)
    return (
      <>
        <p className="lesson-text">
          {answer ? (
            <Prose>{step.text.replaceAll('{answer}', answerText(answer))}</Prose>
          ) : (
            'Computing the answer…'
          )}
        </p>
        {answer && (
          <p className="lesson-answer">
            <Outcome visit={visit} />
            <output aria-label="Answer">{answerText(answer)}</output>
            <span className="provenance">{answer.provenance}</span>
          </p>
        )}
      </>
    );

  const ask = (
    <strong>
      <Prose>{question.ask}</Prose>
    </strong>
  );
  if (isAnswered(visit))
    return (
      <>
        <p className="lesson-text">{ask}</p>
        <div className="lesson-answer">
          {/* When presenting, an earlier class's answer must not be shown. */}
          {presenting ? <span className="soft">Answered before</span> : <Outcome visit={visit} />}
          <button type="button" onClick={singleClick(askAgain)}>
            <RotateCcw /> Ask again
          </button>
        </div>
      </>
    );
  // With the user's own inputs, a prediction that is right on screen would be marked wrong.
  if (hasOwnInputs)
    return (
      <>
        <p className="lesson-text">
          {ask}{' '}
          <span className="hint">This is about the lesson’s inputs, not those that you typed.</span>
        </p>
        <div className="lesson-answer">
          <button type="button" onClick={() => navigate(addressOf(place, currentAddress().query))}>
            <RotateCcw /> Use the lesson’s inputs
          </button>
        </div>
      </>
    );
  return (
    <>
      <p className="lesson-text">
        {ask}{' '}
        <span className="hint" role="status">
          <span className="problem">{problem || (tried.length > 0 && `Not ${tried.at(-1)}.`)}</span>{' '}
          {hint && <Prose>{hint}</Prose>}{' '}
          {isPractice && !presenting && tried.length === 0 && (
            <span className="soft">This try is practice, and is not scored.</span>
          )}
        </span>
      </p>
      <div className="lesson-answer">
        <PredictionForm
          choices={question.choices}
          tried={tried}
          ready={answer !== undefined}
          onPredict={predict}
        />
        {question.hints.length > 0 && (
          <button
            type="button"
            className="icon quiet"
            aria-label="Hint"
            title="Hint"
            disabled={hintsShown === question.hints.length}
            onClick={singleClick(() => setHintsAsked(hintsShown + 1))}
          >
            <Lightbulb />
          </button>
        )}
      </div>
    </>
  );
}
