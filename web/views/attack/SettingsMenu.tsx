import { Dices, SlidersHorizontal } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { toHex } from '../../core/text/hex.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { MAX_NOISE } from '../../core/power/setup.ts';
import { useLinks } from '../../ui/address.ts';
import { CommittedRow, SelectRow } from '../../ui/fields.tsx';
import { defaultInputs, parseInputs } from '../../hardware/inputs/stimulusParams.ts';
import { MenuButton } from '../../ui/MenuButton.tsx';
import type { SetParams } from '../../ui/params.ts';
import { HELD_NOTE } from '../../ui/privateParams.ts';
import { MOST_TRACES } from '../../core/attack/conditions.ts';
import type { Conditions } from '../../core/attack/conditions.ts';
import { chooseKey, drawKey } from './key.ts';
import { ATTACK_PARAMS, MOST_SEED } from './params.ts';
import { trialOf, TRIALS } from '../../core/attack/trials.ts';
import { trialName } from './captions.ts';

const BUDGETS = [1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, MOST_TRACES];

const TYPED = [
  ['noise', 'Noise', `a standard deviation from 0 to ${formatNumber(MAX_NOISE)}`],
  ['seed', 'Seed', `a whole number from 0 to ${formatNumber(MOST_SEED)}`],
] as const;

function parseKey(key: string): ReturnType<typeof parseInputs> {
  return parseInputs({ ...defaultInputs(0), key });
}

function setKey(text: string): void {
  const { stimulus } = parseKey(text);
  if (stimulus) chooseKey(stimulus.key);
}

interface SettingsMenuProps {
  target: string;
  conditions: Conditions;
  set: SetParams<typeof ATTACK_PARAMS>;
}

export function SettingsMenu({ target, conditions, set }: SettingsMenuProps): ReactNode {
  const id = useId();
  const link = useLinks();
  const { key, noise, seed, budget } = conditions;
  const { design, randomness } = trialOf(target);
  const recording = link('/oscilloscope', {
    design: design.id,
    campaign: 'attack',
    rounds: '1-1',
    masks: randomness ? 'on' : 'off',
    noise: String(noise),
    ...(seed !== ATTACK_PARAMS.seed.fallback && { seed: String(seed) }),
    traces: String(budget),
  });
  const budgets = [...new Set([...BUDGETS, budget])].sort((a, b) => a - b);
  return (
    <>
      <MenuButton menu={id} label="Settings" icon={<SlidersHorizontal />} />
      <div id={id} popover="auto" className="menu setup-form" role="group" aria-label="Settings">
        <SelectRow
          label="Attack"
          value={target}
          options={TRIALS.map((trial) => [trial.id, trialName(trial)])}
          onChange={(chosen) => set({ target: chosen }, 'push')}
        />
        <SelectRow
          label="Traces to record"
          value={String(budget)}
          options={budgets.map((count) => [String(count), formatNumber(count)])}
          onChange={(count) => set({ traces: Number(count) }, 'push')}
        />
        {TYPED.map(([name, label, need]) => (
          <CommittedRow
            key={name}
            label={label}
            value={String(conditions[name])}
            check={(text) =>
              ATTACK_PARAMS[name].parse(text) === undefined ? `It needs ${need}.` : undefined
            }
            onCommit={(text) => set({ [name]: Number(text) }, 'push')}
          />
        ))}
        <CommittedRow
          // A random key replaces any half-typed one.
          key={toHex(key)}
          label="Key"
          value={toHex(key)}
          check={(text) => parseKey(text).problems?.key}
          onCommit={setKey}
        />
        <button type="button" onClick={drawKey}>
          <Dices /> Draw a random key
        </button>
        <p className="soft small">
          The attack gets traces, counters and nonces. The key goes only to the simulated circuit,
          and is used afterwards to check the guess. {HELD_NOTE}
        </p>
        <a href={recording}>Open these traces in the oscilloscope, to download them</a>
      </div>
    </>
  );
}
