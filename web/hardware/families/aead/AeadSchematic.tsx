import type { ReactNode } from 'react';
import type { AeadSnapshot } from './snapshot.ts';
import { BusBar } from './BusBar.tsx';
import { CipherCore } from './CipherCore.tsx';
import { FilterRow } from './FilterRow.tsx';
import { PhaseList } from './PhaseList.tsx';
import { PolyCore } from './PolyCore.tsx';

export function AeadSchematic({
  snapshot,
  unit,
}: {
  snapshot: AeadSnapshot;
  unit: number;
}): ReactNode {
  const { design, phase, request, answer } = snapshot;
  return (
    <>
      <PhaseList {...{ design, phase }} />
      <BusBar {...{ design, request, answer }} />
      <CipherCore snapshot={snapshot} unit={unit} />
      <PolyCore snapshot={snapshot} />
      <FilterRow snapshot={snapshot} />
    </>
  );
}
