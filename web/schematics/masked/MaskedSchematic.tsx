import type { ReactNode } from 'react';
import type { MaskedMoment, MaskedStep } from '../../moments/masked.ts';
import { Label, laneTone, shareTone } from '../../ui/glyphs.tsx';
import { Tabs } from '../Tabs.tsx';
import type { Tab } from '../Tabs.tsx';
import { AdderLanes } from './AdderLanes.tsx';
import { BlockPath } from './BlockPath.tsx';
import { range } from '../../ui/range.ts';
import { BOUNDARY, laneY, RECOMBINED_Y } from './layout.ts';
import { RandomBits } from './RandomBits.tsx';
import { OutputLanes, QuarterLanes } from './WordLanes.tsx';

const ADDER_STEPS: readonly MaskedStep[] = ['fetch', 'carry', 'sum', 'mix', 'rotate'];
const OUTPUT_STEPS: readonly MaskedStep[] = ['encrypt', 'decode', 'wait'];
const TABS = { x: 432, y: BOUNDARY.step, width: 470, height: 28 };

/** The units; or, outside the rounds, a choice of the state's columns or of the final adders. */
function tabsOf({ round, final, units, block }: MaskedMoment): Tab[] {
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

function Boundary({ shares }: { shares: number }): ReactNode {
  const { top, left, right, step, bottom } = BOUNDARY;
  return (
    <>
      <path
        className="boundary"
        d={`M${left} ${top}H${right}V${step}H1236V${bottom}H4V${step}H${left}z`}
      />
      <text x={14} y={step + 17} className="soft">
        masked
      </text>
      {range(shares).map((share) => (
        <text
          key={share}
          x={14}
          y={laneY(share, shares)}
          className={`toned strong ${shareTone(share)}`}
        >
          share {share}
        </text>
      ))}
      <text x={14} y={RECOMBINED_Y - 10} className="soft">
        their
      </text>
      <text x={14} y={RECOMBINED_Y + 11} className="soft">
        XOR
      </text>
    </>
  );
}

interface MaskedSchematicProps {
  moment: MaskedMoment;
  /** Which of the four tabs is drawn in the share lanes. */
  unit: number;
  onUnit: ((unit: number) => void) | undefined;
}

export function MaskedSchematic({ moment, unit, onUnit }: MaskedSchematicProps): ReactNode {
  const { step, round, final, units, design } = moment;
  const tabs = tabsOf(moment);
  const shown = Math.min(unit, tabs.length - 1);
  const adding = ADDER_STEPS.includes(step);
  const leaving = OUTPUT_STEPS.includes(step);
  const words = (round ? units[shown]?.words : undefined) ?? range(4).map((row) => 4 * row + shown);

  return (
    <>
      <Boundary shares={design.shares} />
      <RandomBits moment={moment} />
      <BlockPath moment={moment} />
      {!leaving && <Tabs {...TABS} tabs={tabs} shown={shown} onShow={onUnit} />}
      {final && (
        <Label x={TABS.x + TABS.width + 10} y={TABS.y + 17} textAnchor="start" className="soft">
          of 16 at once
        </Label>
      )}
      {adding && <AdderLanes moment={moment} shown={final ? 4 * shown : shown} />}
      {leaving && <OutputLanes moment={moment} />}
      {!adding && !leaving && <QuarterLanes moment={moment} unit={shown} words={words} />}
    </>
  );
}
