import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { count, wordHex } from '../engine/hex.ts';
import { reportDamage } from '../ui/notices.ts';
import { useLatest } from '../ui/useLatest.ts';
import type { PanelProps } from './panel.ts';
import { SourceExcerpt } from './SourceExcerpt.tsx';
import { useSignals } from './useSignals.ts';

/** A register's value at the cursor, and the line that declares it. */
export function RegisterPanel({ live: { simulation }, cycle, params, set }: PanelProps): ReactNode {
  const { design } = simulation;
  const signals = useSignals(design);
  const registers = useMemo(
    () => [...(signals?.values() ?? [])].filter(({ kind }) => kind === 'register'),
    [signals],
  );
  const wanted = params.register || design.roles.port.key;
  const register = registers.find(({ name }) => name === wanted);
  const unknown = signals !== undefined && !register;
  useEffect(() => reportDamage(unknown ? ['register'] : []), [unknown]);

  const options = useMemo(
    () => registers.map(({ name }) => <option key={name}>{name}</option>),
    [registers],
  );
  const value = useLatest(
    useMemo(
      () =>
        register &&
        (async () => {
          const frame = await simulation.frame(cycle, [register.name]);
          return register.width > 32
            ? Array.from(frame.words(register.name), wordHex)
            : [frame.hex(register.name)];
        }),
      [simulation, cycle, register],
    ),
  );
  if (!register) return null;

  return (
    <div className="register-panel">
      <div className="register-value">
        <p className="choice">
          <select
            className="mono"
            aria-label="Register"
            value={register.name}
            onChange={({ target }) => set({ register: target.value })}
          >
            {options}
          </select>
          <span className="soft small">{count(register.width, 'bit')}</span>
        </p>
        <p className="words mono" data-testid="register-value">
          {value?.map((word, index) => (
            <span key={index}>{word} </span>
          ))}
        </p>
      </div>
      {register.source && <SourceExcerpt source={register.source} />}
    </div>
  );
}
