import type { ReactNode } from 'react';
import { freshBits } from './snapshot.ts';
import type { PrefixMoment } from './snapshot.ts';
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
  moment: PrefixMoment;
  /** Which of the four adders is drawn. */
  unit: number;
  onUnit: ((unit: number) => void) | undefined;
}

export function PrefixSchematic({ moment, unit, onUnit }: PrefixSchematicProps): ReactNode {
  const { design, step, round, row, units } = moment;
  const drawing = isEncoding(moment) || step === 'encrypt' || freshBits(moment) > 0;
  const tabs = units.map(({ lane }) => ({
    name: row === undefined ? `unit Q${lane + 1}` : `word ${4 * row + lane}`,
    tone: round || row !== undefined ? laneTone(lane) : undefined,
  }));

  function lanes(): ReactNode {
    if (isLeaving(moment)) return <OutputLanes moment={moment} />;
    if (step === 'load' && row !== undefined)
      return <QuarterLanes moment={moment} words={range(4).map((column) => 4 * row + column)} />;
    return (
      <>
        <Tabs {...TABS} tabs={tabs} shown={unit} onShow={onUnit} />
        <AdderTree moment={moment} unit={unit} />
      </>
    );
  }

  return (
    <>
      <Boundary shares={design.shares} />
      <RandomBits moment={moment} isUsed={() => drawing} />
      <BlockPath moment={moment} />
      {lanes()}
    </>
  );
}
