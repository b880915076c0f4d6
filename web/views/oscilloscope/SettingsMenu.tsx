import { SlidersHorizontal } from 'lucide-react';
import { useId, useState } from 'react';
import type { ReactNode } from 'react';
import { hexDigits, readText } from '../../core/text/hex.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import {
  MAX_MESSAGES,
  MAX_NOISE,
  MAX_TRACES,
  modelsOf,
  takesRounds,
  takesVectors,
} from '../../core/power/setup.ts';
import type { Model } from '../../core/power/setup.ts';
import { MAX_FIELD_BYTES } from '../../core/power/inputs.ts';
import { countedText, fixedInputsText, MODEL_NAMES } from '../../core/power/captions.ts';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { CommittedRow, SelectRow } from '../../ui/fields.tsx';
import { MenuButton } from '../../ui/MenuButton.tsx';
import { readParams } from '../../ui/params.ts';
import type { Param } from '../../ui/params.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import {
  FEWEST_TRACES,
  NO_CYCLES,
  PLAIN_DESIGN,
  roundsParam,
  schemasOf,
  SETTING_PARAMS,
} from './params.ts';
import type { SetOscilloscopeParams, Settings } from './params.ts';
import { ProbeFields } from './ProbeFields.tsx';
import type { Acquisition } from '../../hardware/acquisitions/useAcquisitions.ts';
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { takesMasks } from '../../../hdl/catalogue/design.ts';
import { hasOwnPorts } from '../../core/design.ts';
import { titleWithId } from '../../core/designNames.ts';

const TYPED = [
  ['messages', 'Messages', `a whole number from 1 to ${MAX_MESSAGES}`],
  ['aad', 'Fixed AAD', `hex, of up to ${MAX_FIELD_BYTES} whole bytes`],
  ['noise', 'Noise', `a standard deviation from 0 to ${formatNumber(MAX_NOISE)}`],
  ['traces', 'Traces', `a whole number from ${FEWEST_TRACES} to ${formatNumber(MAX_TRACES)}`],
  ['seed', 'Seed', `a whole number from 0 to ${formatNumber(Number.MAX_SAFE_INTEGER)}`],
] as const;

const roundsRow = (most: number) =>
  [
    'rounds',
    'Rounds',
    `a number of rounds up to ${most}, such as 2, or a range, such as 3-4`,
  ] as const;

const aadProblem = (text: string): string | undefined =>
  readText('associated data', () => hexDigits(text, { bytes: 'whole' })).problem;

function ungrouped(text: string): string {
  return /^[1-9]\d{0,2}([,_ ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
}

interface SettingsMenuProps {
  settings: Settings;
  set: SetOscilloscopeParams;
  acquisitions: readonly Acquisition[];
}

type FieldsProps = Omit<SettingsMenuProps, 'set'> & {
  change: (changes: Partial<Settings>) => void;
};

function RecordingFields({ settings, change, acquisitions }: FieldsProps): ReactNode {
  const design = settings.design ?? PLAIN_DESIGN;
  const { rounds, campaigns } = design.cipher;
  const unmasked = settings.design !== null && !takesMasks(design.protocol);
  const countsAll = design.trigger.core.length === 0;
  const vectors = takesVectors(design);
  const typed = [
    ...(takesRounds(design) ? [roundsRow(rounds)] : []),
    ...TYPED.filter(([name]) => vectors || !['messages', 'aad'].includes(name)),
  ];
  return (
    <>
      <SelectRow
        label="Power model"
        value={settings.model}
        options={modelsOf(design).map((model) => [model, MODEL_NAMES[model]])}
        onChange={(model) => change({ model: model as Model })}
      />
      <SelectRow
        label="Inputs to compare"
        value={settings.campaign}
        options={campaigns.map(({ name, title }) => [name, title])}
        onChange={(campaign) => change({ campaign })}
      />
      {typed.map(([name, label, need]) => {
        const param: Param<unknown> =
          name === 'rounds' ? roundsParam(rounds) : SETTING_PARAMS[name];
        const parse = (text: string): unknown =>
          param.parse(name === 'aad' ? text : ungrouped(text));
        return (
          <CommittedRow
            key={name}
            label={label}
            value={name === 'traces' ? formatNumber(settings.traces) : param.format(settings[name])}
            check={(text) =>
              (name === 'aad' ? aadProblem(text) : undefined) ??
              (parse(text) === undefined ? `It needs ${need}.` : undefined)
            }
            onCommit={(text) => change({ [name]: parse(text) })}
          />
        );
      })}
      <Checkbox
        checked={settings.masks === 'on' && !unmasked}
        disabled={unmasked}
        onChange={(on) => change({ masks: on ? 'on' : 'off' })}
      >
        Random masks{unmasked && ' (this design has none)'}
      </Checkbox>
      <Checkbox
        checked={settings.ports || countsAll}
        disabled={countsAll}
        onChange={(ports) => change({ ports })}
      >
        Count the port registers too
      </Checkbox>
      <p className="soft small">
        {hasOwnPorts(design)
          ? `The fixed class has ${fixedInputsText(design)}. Change that in the workbench.`
          : vectors
            ? `The fixed key, nonce and text are under Inputs. A message takes the first ${MAX_FIELD_BYTES} bytes of that text${hasOtherCipher(design) ? '' : ', and starts at counter 1'}.`
            : 'The ports are the circuit’s inputs and outputs. They hold the counter and the ciphertext as they are, so they tell the classes apart in any design. Noise is a standard deviation, in bit flips. Another seed gives other random inputs and noise.'}
      </p>
      {acquisitions.map(
        ({ experiment: { setup }, assessment }) =>
          assessment && (
            <p key={setup.design.id} className="small" data-testid="counted">
              <strong>{titleWithId(setup.design)}</strong> counts{' '}
              {countedText(assessment.description)}.
            </p>
          ),
      )}
    </>
  );
}

export function SettingsMenu({ settings, set, acquisitions }: SettingsMenuProps): ReactNode {
  const id = useId();
  const change = (changes: Partial<Settings>): void => set({ ...changes, ...NO_CYCLES }, 'push');
  const [page, setPage] = useState<'recording' | 'probe'>('recording');
  return (
    <>
      <MenuButton menu={id} label="Settings" icon={<SlidersHorizontal />} />
      <div
        id={id}
        popover="auto"
        className="menu setup-form oscilloscope-menu"
        role="group"
        aria-label="Oscilloscope settings"
      >
        <Segmented
          label="Settings of"
          value={page}
          options={[
            ['recording', 'Recording'],
            ['probe', `Probe: ${settings.probe ? 'on' : 'off'}`],
          ]}
          onChange={setPage}
        />
        {page === 'probe' ? (
          <ProbeFields {...{ settings, change }} />
        ) : (
          <RecordingFields {...{ settings, change, acquisitions }} />
        )}
        <button
          type="button"
          onClick={() =>
            change({
              ...readParams(schemasOf(settings.design).settings, {}).values,
              design: settings.design,
            })
          }
        >
          Reset the settings
        </button>
      </div>
    </>
  );
}
