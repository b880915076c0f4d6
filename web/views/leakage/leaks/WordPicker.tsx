import type { ReactNode } from 'react';
import { STEP_STATEMENTS, wordText } from '../../../core/statistics/by-value/captions.ts';
import { QuarterCircuit } from '../../../hardware/quarter-round/QuarterCircuit.tsx';
import type { CircuitStep } from '../../../hardware/quarter-round/QuarterCircuit.tsx';
import { Figure } from '../../../ui/Figure.tsx';
import { laneTone } from '../../../ui/glyphs.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import type { LeaksForm } from './choices.ts';

const ROUNDS = Array.from({ length: 20 }, (_, index) => index + 1);
const QUARTERS = [1, 2, 3, 4].map((quarter) => [quarter, String(quarter)] as const);

const STEPS = STEP_STATEMENTS.map((statement, index): CircuitStep => {
  const [letter = '', sign, operand = ''] = statement.split(' ');
  const [target, source] = ['abcd'.indexOf(letter), 'abcd'.indexOf(operand)];
  return {
    label: `step ${index + 1}`,
    name: `Step ${index + 1}: ${statement}`,
    operation:
      source < 0
        ? { kind: 'rotate', target, bits: Number(operand) }
        : { kind: sign === '+=' ? 'add' : 'xor', target, source },
  };
});

/** What a, b, c and d are: in the first round, the state's own inputs. */
function inputNames({ round, quarter }: LeaksForm): string[] {
  if (round === 1) return ['constant', 'key', 'key', quarter === 1 ? 'counter' : 'nonce'];
  const slant = (round + 1) % 2;
  return [0, 1, 2, 3].map((row) => `word ${4 * row + ((quarter - 1 + slant * row) % 4)}`);
}

interface WordPickerProps {
  form: LeaksForm;
  edit: (changes: Partial<LeaksForm>) => void;
}

/** Chooses an intermediate value by its round, and by pressing the operation that makes it. */
export function WordPicker({ form, edit }: WordPickerProps): ReactNode {
  const { round, quarter, step } = form;
  return (
    <>
      <div className="word-place">
        <label>
          Round{' '}
          <select value={round} onChange={({ target }) => edit({ round: Number(target.value) })}>
            {ROUNDS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
        <div>
          Quarter round{' '}
          <Segmented
            label="Quarter round"
            value={quarter}
            options={QUARTERS}
            onChange={(next) => edit({ quarter: next })}
          />
        </div>
        <Segmented
          label="What is tested"
          value={form.distance ? 'distance' : 'value'}
          options={[
            ['value', 'The new word'],
            ['distance', 'The bits that change'],
          ]}
          onChange={(next) => edit({ distance: next === 'distance' })}
        />
      </div>
      <div className="word-figure">
        <Figure
          wide
          name="Quarter round"
          caption={`${wordText(form)}.`}
          description={`The twelve steps of a quarter round. Chosen: ${wordText(form)}.`}
          width={700}
          height={400}
          centreX={130 + 46 * (step - 1)}
        >
          <QuarterCircuit
            highlightsLast
            title={`Round ${round}, ${round % 2 ? 'column' : 'diagonal'} ${quarter}`}
            inputs={inputNames(form)}
            steps={STEPS}
            done={step}
            tone={laneTone(quarter - 1)}
            narrow={false}
            onPress={(index) => edit({ step: index + 1 })}
          />
        </Figure>
      </div>
    </>
  );
}
