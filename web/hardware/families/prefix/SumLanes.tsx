import type { ReactNode } from 'react';
import { LAST_LEVEL } from '../../../../hdl/catalogue/roles/prefix.ts';
import { WORD_NAMES } from '../iterative/snapshot.ts';
import { lineOf } from '../masked/sentence.ts';
import type { PrefixSnapshot } from './snapshot.ts';
import { stateShares } from '../masked/shares.ts';
import { Label, shareTone, Wire, Xor } from '../../../ui/glyphs.tsx';
import type { Box } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { LOGIC } from '../../schematic/logic.ts';
import { laneSpan, laneY, TITLE_Y } from '../masked/layout.ts';
import { SharedWord } from '../masked/SharedWord.tsx';
import { Target } from '../../schematic/Target.tsx';
import { levelY, MIX_X, TREE_RIGHT } from './layout.ts';

const GATHER_X = TREE_RIGHT + 8;
const SUM_GATE_X = 924;
const SUM_X = 950;
const MIXED_X = 1110;
const RADIUS = 10;

interface SumLanesProps {
  snapshot: PrefixSnapshot;
  unit: number;
  /** The wire that the adder drives. */
  sum: string;
}

/** The sum, then the XOR and rotation. All are linear, so no wire leaves its lane. */
export function SumLanes({ snapshot, unit, sum }: SumLanesProps): ReactNode {
  const { design, row, units } = snapshot;
  const { register } = design.drawing.roles.state;
  const { augend, addend, mixed, rotation } = lineOf(snapshot);
  const sharesOf = (word: number): number[] => stateShares(snapshot, units[unit]?.words[word] ?? 0);
  const mixing = row === undefined;
  const gateTarget = (x: number): Box => ({ x: x - 12, width: 24, ...laneSpan(3, 0) });

  return (
    <>
      {[0, LAST_LEVEL].map((level) => (
        <Wire
          key={level}
          plain
          tone="tone-ink"
          points={[
            [TREE_RIGHT, levelY(level) + 8],
            [GATHER_X, levelY(level) + 8],
            [GATHER_X, laneY(1, 3)],
          ]}
        />
      ))}
      {range(3).map((share) => {
        const y = laneY(share, 3);
        return (
          <g key={share} className={shareTone(share)}>
            <Wire
              plain
              points={[
                [GATHER_X, y],
                [mixing ? MIXED_X : SUM_X, y],
              ]}
            />
            <Xor x={SUM_GATE_X} y={y} radius={RADIUS} />
            {mixing && <Xor x={MIX_X} y={y} radius={RADIUS} />}
          </g>
        );
      })}
      <Target name="sum" signal={sum} {...gateTarget(SUM_GATE_X)} />
      <SharedWord
        x={SUM_X}
        title={mixing ? `${WORD_NAMES[augend]} + ${WORD_NAMES[addend]}` : 'keystream'}
        shares={sharesOf(row ?? augend)}
        register={register}
      />
      {mixing && (
        <>
          <Label x={MIX_X} y={TITLE_Y}>
            «{rotation}
          </Label>
          <Target name="XOR and rotation" signal={LOGIC.laneResults} {...gateTarget(MIX_X)} />
          <SharedWord
            x={MIXED_X}
            title={`new ${WORD_NAMES[mixed]}`}
            shares={sharesOf(mixed)}
            register={register}
          />
        </>
      )}
    </>
  );
}
