import type { ReactNode } from 'react';
import type { MaskedSnapshot, MaskedStep } from './snapshot.ts';
import { isEncoding, isLeaving } from './sharedSnapshot.ts';
import { Label, laneTone, lit, Wire } from '../../../ui/glyphs.tsx';
import { Tabs } from '../../schematic/Tabs.tsx';
import type { Tab } from '../../schematic/Tabs.tsx';
import { AdderLanes } from './AdderLanes.tsx';
import { BlockPath } from './BlockPath.tsx';
import { Boundary } from './Boundary.tsx';
import { range } from '../../../core/range.ts';
import { BOUNDARY, CARRY_IN_X, laneSpan, PATH_Y } from './layout.ts';
import { BANK_BOTTOM, RandomBits, RandomWire } from './RandomBits.tsx';
import { OutputLanes, QuarterLanes } from './WordLanes.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const ADDER_STEPS: readonly MaskedStep[] = ['fetch', 'carry', 'sum', 'mix', 'rotate'];
const TABS = { x: 432, y: BOUNDARY.step, width: 470, height: 28 };

/** One tab for each unit during the rounds, and otherwise for each column or final adder. */
function tabsOf({ round, final, units, block }: MaskedSnapshot): Tab[] {
  if (final) return range(4).map((row) => ({ name: `word ${4 * row}`, tone: 'tone-block' }));
  if (!round)
    return range(4).map((column) => ({
      name: `column ${column + 1}`,
      tone: block ? 'tone-block' : undefined,
    }));
  return units.map(({ lane, words }) => ({
    name:
      units.length === 1
        ? `one unit, on Q${lane + 1}: words ${words.join(', ')}`
        : `unit Q${lane + 1}`,
    tone: laneTone(lane),
  }));
}

const StateTraffic = memoByValue(function StateTraffic({
  step,
  final,
  settling,
}: Pick<MaskedSnapshot, 'step' | 'final' | 'settling'>): ReactNode {
  const reading = step === 'unitLoad' || (final && step === 'fetch');
  const writing = step === 'write' || (final && step === 'sum' && !settling);
  return (
    <>
      <Wire
        tone={lit(reading)}
        points={[
          [640, PATH_Y + 23],
          [640, BOUNDARY.step - 4],
        ]}
      />
      <Label x={630} y={PATH_Y + 41} textAnchor="end" className={reading ? 'strong' : 'soft'}>
        operands
      </Label>
      <Wire
        tone={lit(writing)}
        points={[
          [696, BOUNDARY.step - 4],
          [696, PATH_Y + 23],
        ]}
      />
      <text x={706} y={PATH_Y + 41} className={writing ? 'strong' : 'soft'}>
        results
      </text>
    </>
  );
});

const CarryIn = memoByValue(function CarryIn({
  design,
  step,
  random,
}: Pick<MaskedSnapshot, 'design' | 'step' | 'random'>): ReactNode {
  const carrying = step === 'fetch';
  return (
    <>
      {!design.parameters.ZeroCarry && (
        <RandomWire
          used={random && carrying}
          points={[
            [CARRY_IN_X, BANK_BOTTOM],
            [CARRY_IN_X, carrying ? laneSpan(design.protection.shares, 0).y : BOUNDARY.step + 22],
          ]}
        />
      )}
      <Label
        x={CARRY_IN_X - 12}
        y={BOUNDARY.step + 12}
        textAnchor="end"
        className={step === 'fetch' ? 'strong' : 'soft'}
      >
        {design.parameters.ZeroCarry ? 'carry-in: 000' : 'carry-in'}
      </Label>
    </>
  );
});

/** One LFSR in 17 gives carry-ins and masks the plaintext. The others mask the state. */
function isUsed(snapshot: MaskedSnapshot, lfsr: number): boolean {
  const { design, step, settling } = snapshot;
  if (lfsr < 16 * (design.protection.shares - 1)) return isEncoding(snapshot);
  return step === 'fetch' || (step === 'encrypt' && !settling);
}

interface MaskedSchematicProps {
  snapshot: MaskedSnapshot;
  /** Which of the four tabs is drawn in the share lanes. */
  unit: number;
  onUnit: ((unit: number) => void) | undefined;
}

export function MaskedSchematic({ snapshot, unit, onUnit }: MaskedSchematicProps): ReactNode {
  const { step, round, final, settling, random, units, design } = snapshot;
  const tabs = tabsOf(snapshot);
  const shown = Math.min(unit, tabs.length - 1);
  const adding = ADDER_STEPS.includes(step);
  const leaving = isLeaving(snapshot);
  const words = (round ? units[shown]?.words : undefined) ?? range(4).map((row) => 4 * row + shown);
  const loaded =
    step === 'unitLoad' ? design.drawing.roles.data.units[shown]?.registers : undefined;

  return (
    <>
      <Boundary shares={design.protection.shares} />
      <RandomBits snapshot={snapshot} isUsed={(lfsr) => isUsed(snapshot, lfsr)} />
      <CarryIn {...{ design, step, random }} />
      <BlockPath snapshot={snapshot} />
      <StateTraffic {...{ step, final, settling }} />
      {!leaving && <Tabs {...TABS} tabs={tabs} shown={shown} onShow={onUnit} />}
      {final && (
        <Label x={TABS.x + TABS.width + 10} y={TABS.y + 17} textAnchor="start" className="soft">
          of 16 at once
        </Label>
      )}
      {adding && <AdderLanes snapshot={snapshot} shown={final ? 4 * shown : shown} />}
      {leaving && <OutputLanes snapshot={snapshot} />}
      {!adding && !leaving && <QuarterLanes snapshot={snapshot} words={words} registers={loaded} />}
    </>
  );
}
