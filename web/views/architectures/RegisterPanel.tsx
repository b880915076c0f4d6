import { greatest } from 'd3-array';
import { useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { contains } from '../../core/instance.ts';
import { reportDamage } from '../../ui/notices.ts';
import { counted } from '../../core/text/numbers.ts';
import { useSignalLink } from '../../hardware/sourceLink.ts';
import type { PanelProps } from './panel.ts';
import { RegisterValue } from './RegisterValue.tsx';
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
  const core = { path: design.trigger.core[0] ?? '' };
  const widest = greatest(registers, ({ name, width }) => (contains(core, name) ? width : 0))?.name;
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
  if (!register || !signals) return null;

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
        <RegisterValue
          simulation={simulation}
          signal={register}
          signals={signals}
          cycle={sampled}
        />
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
