/** The controls of the scalar multiplication's scenes. */
import { Dices, KeyRound } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { hexDigits, randomHex, TextProblem } from '../../../core/text/hex.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { CommittedRow } from '../../../ui/fields.tsx';
import { counted } from '../../../core/text/numbers.ts';
import { useParams } from '../../../ui/params.ts';
import { HELD_NOTE } from '../../../ui/privateParams.ts';
import { RFC_SCALAR } from '../../../core/software/examples.ts';
import { LAST_SEED, PARAMS, WINDOW_METHODS, WINDOWS } from '../params.ts';
import type { SceneContext } from '../scene.ts';
import { METHOD_NAMES, SCALAR_BITS } from './methods.ts';

const DIGITS = SCALAR_BITS / 4;

function scalarProblem(text: string): string | undefined {
  // The hex reader would take a minus sign for a separator.
  if (/^\s*-/.test(text)) return 'The scalar cannot be negative.';
  try {
    const { length } = hexDigits(text);
    if (length >= 1 && length <= DIGITS) return undefined;
    return `The scalar has ${counted(length, 'hex digit')}; it needs 1 to ${DIGITS}.`;
  } catch (error) {
    if (error instanceof TextProblem) return `The scalar ${error.message}.`;
    throw error;
  }
}

export function ScalarMenu({ seeded = false }: { seeded?: boolean }): ReactNode {
  const id = useId();
  const [{ scalar, seed }, set] = useParams(PARAMS);
  const choose = (digits: string): void => set({ scalar: digits.padStart(DIGITS, '0') }, 'push');
  return (
    <>
      <button type="button" popoverTarget={id}>
        <KeyRound /> Scalar
      </button>
      <div id={id} popover="auto" className="menu setup-form" role="group" aria-label="Scalar">
        <CommittedRow
          key={scalar}
          label="In hex"
          value={scalar}
          check={scalarProblem}
          onCommit={(text) => choose(hexDigits(text))}
        />
        {seeded && (
          <CommittedRow
            label="Seed"
            value={String(seed)}
            check={(text) =>
              PARAMS.seed.parse(text) === undefined
                ? `The random scalars’ seed needs a whole number from 0 to ${LAST_SEED}.`
                : undefined
            }
            onCommit={(text) => set({ seed: Number(text) }, 'push')}
          />
        )}
        <p className="soft small">
          A number of up to 256 bits, with its highest digit first. Enter applies a change.{' '}
          {HELD_NOTE}
        </p>
        <div className="scene-controls">
          <button type="button" onClick={() => choose(randomHex(DIGITS / 2))}>
            <Dices /> Draw one at random
          </button>
          <button type="button" onClick={() => choose('a5'.repeat(DIGITS / 2))}>
            Half its bits set
          </button>
          <button type="button" onClick={() => choose(RFC_SCALAR)}>
            Use RFC 8032’s example
          </button>
        </div>
      </div>
    </>
  );
}

export function WindowChoices({
  settings,
  change,
}: Pick<SceneContext, 'settings' | 'change'>): ReactNode {
  return (
    <>
      <Choice
        label="Window width"
        value={settings.window}
        options={WINDOWS.map((width) => [width, `${width}-bit digits`])}
        onChange={(window) => change({ window }, 'push')}
      />
      <Choice
        label="Window method"
        value={settings.method}
        options={WINDOW_METHODS.map((method) => [method, METHOD_NAMES[method]])}
        onChange={(method) => change({ method }, 'push')}
      />
    </>
  );
}
