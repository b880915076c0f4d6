/** What the first scenes are drawn from, and the controls that they share. */
import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DigitTest } from '../../../../build/attack/attack.js';
import type { Device } from '../../../core/attack/conditions.ts';
import { digitText, GUESSES } from '../../../core/attack/introduction/digit.ts';
import type { FirstAttack } from '../../../core/attack/introduction/run.ts';
import { range } from '../../../core/range.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { COUNTS } from './deck.ts';
import type { Params, Settings } from './deck.ts';

export interface Stage extends FirstAttack {
  device: Device;
  settings: Settings;
  set: (changes: Partial<Params>) => void;
}

export function testOf({ tests, settings: { traces } }: Stage): DigitTest {
  const test = tests[COUNTS.indexOf(traces)];
  if (!test) throw new Error(`There is no test of ${traces} traces.`);
  return test;
}

export function GuessChoice({ settings, set }: Stage): ReactNode {
  return (
    <Choice
      label="Your guess"
      value={settings.guess}
      options={range(GUESSES).map((guess) => [guess, `Your guess: ${digitText(guess)}`])}
      onChange={(guess) => set({ guess })}
    />
  );
}

export function RevealButton({ settings: { reveal }, set }: Stage): ReactNode {
  return (
    <button type="button" onClick={() => set({ reveal: !reveal })}>
      {reveal ? <EyeOff /> : <Eye />} {reveal ? 'Hide' : 'Show'} the true bits
    </button>
  );
}
