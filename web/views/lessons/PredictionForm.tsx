import { useState } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import { useDisplay } from '../../ui/display.ts';
import type { Question } from '../../core/lessons/schema.ts';

/** Ignores the second click of a double click, which would hit whatever the first one revealed. */
export function singleClick(action: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) action();
  };
}

interface PredictionFormProps {
  choices: Question['choices'];
  /** The wrong predictions so far. */
  tried: readonly string[];
  ready: boolean;
  onPredict: (predicted: string) => void;
}

export function PredictionForm({
  choices,
  tried,
  ready,
  onPredict,
}: PredictionFormProps): ReactNode {
  const [typed, setTyped] = useState('');
  const { presenting } = useDisplay();
  if (choices)
    return choices.map((choice) => (
      <button
        key={choice}
        type="button"
        disabled={!ready}
        aria-disabled={tried.includes(choice) || undefined}
        onClick={singleClick(() => onPredict(choice))}
      >
        {choice}
      </button>
    ));
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onPredict(typed);
        // A focused input would swallow the arrow keys that some clickers send.
        if (presenting) event.currentTarget.querySelector('input')?.blur();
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
