import { useCallback } from 'react';
import type { ReactNode } from 'react';
import type { SignalInfo } from '../../../build/engine/engine.js';
import { isBigEndian } from '../../../hdl/catalogue/design.ts';
import type { Simulation } from '../../core/simulation/simulation.ts';
import { wordHex } from '../../core/text/hex.ts';
import type { Signals } from '../../hardware/useSignals.ts';
import { shareTone } from '../../ui/glyphs.tsx';
import { useLatest } from '../../ui/useLatest.ts';
import { sharesAt } from './shares.ts';

interface RegisterValueProps {
  simulation: Simulation;
  signal: SignalInfo;
  signals: Signals;
  cycle: number;
}

/**
 * The words of each share and then of their XOR, or of the one value. ChaCha numbers its words from
 * the lowest, and the other ciphers keep their first byte highest.
 */
async function read({
  simulation,
  signal,
  signals,
  cycle,
}: RegisterValueProps): Promise<string[][]> {
  const { name, width } = signal;
  if (!isBigEndian(simulation.design.protocol)) {
    const frame = await simulation.frame(cycle, [name]);
    return [width > 32 ? Array.from(frame.words(name), wordHex) : [frame.hex(name)]];
  }
  const { shares, bits } = await sharesAt(simulation, signal, signals, cycle);
  const rows = shares.length > 1 ? [...shares, shares.reduce((sum, each) => sum ^ each)] : shares;
  return rows.map((value) =>
    value
      .toString(16)
      .padStart(Math.ceil(bits / 4), '0')
      .split(/(?=(?:.{8})+$)/),
  );
}

export function RegisterValue({
  simulation,
  signal,
  signals,
  cycle,
}: RegisterValueProps): ReactNode {
  const task = useCallback(
    () => read({ simulation, signal, signals, cycle }),
    [simulation, signal, signals, cycle],
  );
  const rows = useLatest(task) ?? [];
  if (rows.length <= 1)
    return (
      <p className="words mono" data-testid="register-value">
        {rows[0]?.map((word, index) => (
          <span key={index}>{word} </span>
        ))}
      </p>
    );
  return (
    <dl className="share-values" data-testid="register-value" tabIndex={0}>
      {rows.map((words, share) => {
        const isValue = share === rows.length - 1;
        return (
          <div key={share} className={isValue ? 'tone-ink' : shareTone(share)}>
            <dt>{isValue ? 'Their XOR' : `Share ${share}`}</dt>
            <dd className="mono">{words.join(' ')}</dd>
          </div>
        );
      })}
    </dl>
  );
}
