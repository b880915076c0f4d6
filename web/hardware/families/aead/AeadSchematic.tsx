import type { ReactNode } from 'react';
import type { AeadMoment } from './snapshot.ts';
import { BusBar } from './BusBar.tsx';
import { CipherCore } from './CipherCore.tsx';
import { FilterRow } from './FilterRow.tsx';
import { PhaseList } from './PhaseList.tsx';
import { PolyCore } from './PolyCore.tsx';

export function AeadSchematic({ moment, unit }: { moment: AeadMoment; unit: number }): ReactNode {
  return (
    <>
      <PhaseList moment={moment} />
      <BusBar moment={moment} />
      <CipherCore moment={moment} unit={unit} />
      <PolyCore moment={moment} />
      <FilterRow moment={moment} />
    </>
  );
}
