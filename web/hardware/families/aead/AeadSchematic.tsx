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
  return (
    <>
      <PhaseList snapshot={snapshot} />
      <BusBar snapshot={snapshot} />
      <CipherCore snapshot={snapshot} unit={unit} />
      <PolyCore snapshot={snapshot} />
      <FilterRow snapshot={snapshot} />
    </>
  );
}
