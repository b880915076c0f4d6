import type { ReactNode } from 'react';
import type { PfauSnapshot } from './snapshot.ts';
import { Finaliser } from './Finaliser.tsx';
import { InitialMatrix } from './InitialMatrix.tsx';
import { MemoryCore } from './MemoryCore.tsx';
import { Pipeline } from './Pipeline.tsx';
import { RegisterCore } from './RegisterCore.tsx';
import { wordHex } from '../../../core/text/hex.ts';

interface PfauSchematicProps {
  snapshot: PfauSnapshot;
  unit: number;
  onUnit: ((unit: number) => void) | undefined;
  followed: number | undefined;
}

export function PfauSchematic({ snapshot, unit, onUnit, followed }: PfauSchematicProps): ReactNode {
  const { architecture, cores } = snapshot.design.drawing;
  const { design, written, finalised, stalled, data, cipher, counts, held, after } = snapshot;
  const choice = { snapshot, core: Math.min(unit, cores - 1), onCore: onUnit };
  return (
    <>
      <InitialMatrix
        {...{ design, written }}
        entering={snapshot.entered !== undefined}
        counting={counts !== undefined}
      />
      <Finaliser
        {...{ design, written, finalised, stalled, data, cipher }}
        finish={counts?.finish}
        held={held ? wordHex(after.number(design.drawing.roles.port.output)) : undefined}
      />
      {architecture === 'register' && <RegisterCore {...choice} />}
      {architecture === 'memory' && <MemoryCore {...choice} />}
      {architecture === 'pipeline' && <Pipeline snapshot={snapshot} followed={followed} />}
    </>
  );
}
