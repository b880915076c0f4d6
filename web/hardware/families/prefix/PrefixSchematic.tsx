import type { ReactNode } from 'react';
import { freshBits } from './snapshot.ts';
import type { PrefixSnapshot } from './snapshot.ts';
import { isEncoding, isLeaving } from '../masked/sharedSnapshot.ts';
import { laneTone } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { BlockPath } from '../masked/BlockPath.tsx';
import { Boundary } from '../masked/Boundary.tsx';
import { RandomBits } from '../masked/RandomBits.tsx';
import { OutputLanes, QuarterLanes } from '../masked/WordLanes.tsx';
import { Tabs } from '../../schematic/Tabs.tsx';
import { AdderTree } from './AdderTree.tsx';

const TABS = { x: 478, y: 142, width: 384, height: 25 };

interface PrefixSchematicProps {
  snapshot: PrefixSnapshot;
  /** Which of the four adders is drawn. */
  unit: number;
  onUnit: ((unit: number) => void) | undefined;
}

export function PrefixSchematic({ snapshot, unit, onUnit }: PrefixSchematicProps): ReactNode {
  const { design, step, round, row, units } = snapshot;
  const drawing = isEncoding(snapshot) || step === 'encrypt' || freshBits(snapshot) > 0;
  const tabs = units.map(({ lane }) => ({
    name: row === undefined ? `unit Q${lane + 1}` : `word ${4 * row + lane}`,
    tone: round || row !== undefined ? laneTone(lane) : undefined,
  }));

  function lanes(): ReactNode {
    if (isLeaving(snapshot)) return <OutputLanes snapshot={snapshot} />;
    if (step === 'load' && row !== undefined)
      return (
        <QuarterLanes snapshot={snapshot} words={range(4).map((column) => 4 * row + column)} />
      );
    return (
      <>
        <Tabs {...TABS} tabs={tabs} shown={unit} onShow={onUnit} />
        <AdderTree snapshot={snapshot} unit={unit} />
      </>
    );
  }

  return (
    <>
      <Boundary shares={design.protection.shares} />
      <RandomBits snapshot={snapshot} isUsed={() => drawing} />
      <BlockPath snapshot={snapshot} />
      {lanes()}
    </>
  );
}
