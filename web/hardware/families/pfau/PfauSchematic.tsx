import type { ReactNode } from 'react';
import type { PfauMoment } from './snapshot.ts';
import { Finaliser } from './Finaliser.tsx';
import { InitialMatrix } from './InitialMatrix.tsx';
import { MemoryCore } from './MemoryCore.tsx';
import { Pipeline } from './Pipeline.tsx';
import { RegisterCore } from './RegisterCore.tsx';

interface PfauSchematicProps {
  moment: PfauMoment;
  unit: number;
  onUnit: ((unit: number) => void) | undefined;
  followed: number | undefined;
}

export function PfauSchematic({ moment, unit, onUnit, followed }: PfauSchematicProps): ReactNode {
  const { architecture, cores } = moment.design;
  const choice = { moment, core: Math.min(unit, cores - 1), onCore: onUnit };
  return (
    <>
      <InitialMatrix moment={moment} />
      <Finaliser moment={moment} />
      {architecture === 'register' && <RegisterCore {...choice} />}
      {architecture === 'memory' && <MemoryCore {...choice} />}
      {architecture === 'pipeline' && <Pipeline moment={moment} followed={followed} />}
    </>
  );
}
