import { Check, Lightbulb } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { answerText, judge } from './judge.ts';
import type { Answer } from './judge.ts';
import type { Place } from './place.ts';
import { recordVisit } from './progress.ts';
import { Prose } from './Prose.tsx';
import type { AnswerQuery, Question } from './schema.ts';

interface Outcome {
  answer?: Answer;
  failure?: string;
}

/** Starts as the question appears, so that it is ready by the time anyone has thought. */
function useAnswer(query: AnswerQuery): Outcome {
  const [outcome, setOutcome] = useState<Outcome>({});
  useEffect(() => {
    const wanted = new AbortController();
    import('./answers.ts')
      .then(({ answerTo }) => answerTo(query, wanted.signal))
      .then(
        (answer) => setOutcome({ answer }),
        (error: unknown) =>
          wanted.signal.aborted || setOutcome({ failure: (error as Error).message }),
      );
    return () => wanted.abort();
  }, [query]);
  return outcome;
}

interface FormProps {
  choices: Question['choices'];
  ready: boolean;
  onPredict: (predicted: string) => void;
}

function PredictionForm({ choices, ready, onPredict }: FormProps): ReactNode {
  const [typed, setTyped] = useState('');
  if (choices)
    return choices.map((choice) => (
      <button key={choice} type="button" disabled={!ready} onClick={() => onPredict(choice)}>
        {choice}
      </button>
    ));
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onPredict(typed);
      }}
    >
      <input
        aria-label="Your prediction"
        autoComplete="off"
        spellCheck={false}
        maxLength={40}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button type="submit" disabled={!ready}>
        Check
      </button>
    </form>
  );
}

interface QuestionStepProps {
  place: Place;
  question: Question;
  onReveal: () => void;
}

/** Predict, then reveal. A wrong prediction earns the next hint, and the answer once those are spent. */
export function QuestionStep({ place, question, onReveal }: QuestionStepProps): ReactNode {
  const { lesson, step, revealed } = place;
  const { answer, failure } = useAnswer(question.answer);
  const [hintsShown, setHintsShown] = useState(0);
  const [attempt, setAttempt] = useState<{ predicted: string; right: boolean }>();
  const [problem, setProblem] = useState('');
  const hint = question.hints[hintsShown - 1];
  const hasMoreHints = hintsShown < question.hints.length;

  function predict(predicted: string): void {
    if (!answer) return;
    const verdict = judge(predicted, answer, question.within);
    setProblem('problem' in verdict ? verdict.problem : '');
    if ('problem' in verdict) return;
    setAttempt({ predicted, ...verdict });
    recordVisit({ lesson: lesson.id, step: step.id, predicted, ...verdict });
    if (verdict.right || !hasMoreHints) onReveal();
    else setHintsShown(hintsShown + 1);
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
            {attempt && (
              <span className={attempt.right ? 'right' : 'soft'}>
                {attempt.right && <Check />}{' '}
                {attempt.right ? 'Right' : `You said ${attempt.predicted}`}
              </span>
            )}
            <output aria-label="Answer">{answerText(answer)}</output>
            <span className="provenance">{answer.provenance}</span>
          </p>
        )}
      </>
    );
  return (
    <>
      <p className="lesson-text">
        <strong>
          <Prose>{question.ask}</Prose>
        </strong>{' '}
        <span className="hint" role="status">
          <span className="problem">
            {problem || (attempt?.right === false && `Not ${attempt.predicted}.`)}
          </span>{' '}
          {hint && <Prose>{hint}</Prose>}
        </span>
      </p>
      <div className="lesson-answer">
        <PredictionForm
          choices={question.choices}
          ready={answer !== undefined}
          onPredict={predict}
        />
        {question.hints.length > 0 && (
          <button
            type="button"
            className="icon quiet"
            aria-label="Hint"
            title="Hint"
            disabled={!hasMoreHints}
            onClick={() => setHintsShown(hintsShown + 1)}
          >
            <Lightbulb />
          </button>
        )}
      </div>
    </>
  );
}
