import type { ReactNode } from 'react';
import { toHex } from '../../../core/text/hex.ts';
import { counted, formatNumber } from '../../../core/text/numbers.ts';
import { checkText } from '../../../core/workbench/captions.ts';
import type { Check } from '../../../core/workbench/check.ts';
import type { PanelProps } from './panel.ts';

function inputsOf({ stimulus, outputs, hasCounter }: Check): [string, string][] {
  const { key, nonce, counter, message, inputs = {} } = stimulus;
  if (key.length > 0)
    return [
      ['key', toHex(key)],
      ['nonce', toHex(nonce)],
      ...(hasCounter ? [['counter', String(counter)] as [string, string]] : []),
      ['message', counted(message.length, 'random byte')],
    ];
  return [
    ...Object.entries(inputs).map(([name, bytes]): [string, string] => [name, toHex(bytes)]),
    ...Object.entries(outputs ?? {}).map(([name, hex]): [string, string] => [`gives ${name}`, hex]),
  ];
}

export function CheckPanel({ results, set }: PanelProps): ReactNode {
  const { value: check, before } = results.check;
  if (!check) return null;
  const { wrong, verdict } = check;
  return (
    <div className="text-panel">
      {wrong ? (
        <>
          <h2>
            The first wrong word is {wrong.place}, in cycle {formatNumber(wrong.cycle)}.
          </h2>
          <dl className="wrong-word">
            <dt>It gives</dt>
            <dd>
              {Array.from(wrong.found, (digit, place) =>
                digit === wrong.expected[place] ? digit : <mark key={place}>{digit}</mark>,
              )}
            </dd>
            <dt>It should give</dt>
            <dd>{wrong.expected}</dd>
          </dl>
          <p>
            It was checked against {check.against}. {check.remark}
          </p>
          <button type="button" onClick={() => set({ panel: 'run', cycle: wrong.cycle })}>
            Show cycle {formatNumber(wrong.cycle)}
          </button>
        </>
      ) : (
        <h2>{checkText(check)}</h2>
      )}
      {verdict === 'unchecked' && (
        <button type="button" onClick={() => set({ pane: 'setup', wide: false })}>
          Open the set-up
        </button>
      )}
      {verdict === 'unfinished' && check.stimulus.key.length === 0 && (
        <p>
          Check the set-up: which port starts it, whether its reset is active low or high, and the
          numbers that its other ports are held at.
        </p>
      )}
      {verdict === 'unfinished' && (
        <button type="button" onClick={() => set({ panel: 'run', show: 'waveform', cycle: 1 })}>
          Show its first cycles
        </button>
      )}
      {before && <p className="soft">Before the edit: {checkText(before)}</p>}
      <h3>{wrong ? 'The run that failed' : 'The first run'}</h3>
      <dl className="small">
        {inputsOf(check).map(([name, value]) => [
          <dt key={name}>{name}</dt>,
          <dd key={`${name} is`}>{value}</dd>,
        ])}
      </dl>
    </div>
  );
}
