import { greatest } from 'd3-array';
import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { wordHex } from '../../core/text/hex.ts';
import { reportDamage } from '../../ui/notices.ts';
import { counted } from '../../core/text/numbers.ts';
import { useSignalLink } from '../../hardware/sourceLink.ts';
import { useLatest } from '../../ui/useLatest.ts';
import type { PanelProps } from './panel.ts';
import { SourceExcerpt } from './SourceExcerpt.tsx';
import { useSignals } from '../../hardware/useSignals.ts';

/** The value of a register, or of the wire that a piece of logic drives, and the line that declares it. */
export function RegisterPanel({ live, cycle, params, set }: PanelProps): ReactNode {
  const { simulation, progress } = live;
  const { design } = simulation;
  const signals = useSignals(design);
  const registers = useMemo(
    () => [...(signals?.values() ?? [])].filter(({ stored }) => stored),
    [signals],
  );
  const widest = greatest(registers, ({ width }) => width)?.name;
  const wanted = params.register || (design.drawing?.roles.port.key ?? widest ?? '');
  const register = signals?.get(wanted);
  const isWire = register !== undefined && !register.stored;
  // As in the schematic: what the logic gave at this cycle's edge, and the registers after it.
  const sampled = isWire ? Math.max(cycle - 1, progress.firstCycle) : cycle;
  const signalLink = useSignalLink();
  const unknown = signals !== undefined && wanted !== '' && !register;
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
          const frame = await simulation.frame(sampled, [register.name]);
          return register.width > 32
            ? Array.from(frame.words(register.name), wordHex)
            : [frame.hex(register.name)];
        }),
      [simulation, sampled, register],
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
            {isWire && <option>{register.name}</option>}
            {options}
          </select>
          <span className="soft small">
            {isWire ? `${register.width}-bit wire` : counted(register.width, 'bit')}
          </span>
        </p>
        <p className="words mono" data-testid="register-value">
          {value?.map((word, index) => (
            <span key={index}>{word} </span>
          ))}
        </p>
      </div>
      {register.source && (
        <SourceExcerpt
          design={design}
          source={register.source}
          href={signalLink(design.id, register.name)}
        />
      )}
    </div>
  );
}
