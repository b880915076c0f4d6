/** The share lanes while no adder is at work. */
import type { ReactNode } from 'react';
import { WORD_NAMES } from '../iterative/snapshot.ts';
import type { SharedSnapshot } from './sharedSnapshot.ts';
import { shareTone, Wire } from '../../../ui/glyphs.tsx';
import { range } from '../../../core/range.ts';
import { LaneGadget } from './LaneGadget.tsx';
import { laneY, WORD_WIDTH } from './layout.ts';
import { SharedWord } from './SharedWord.tsx';
import { stateShares } from './shares.ts';

const QUARTER_X = 220;
const QUARTER_PITCH = 230;

/** Four words of the state, or of a unit that has just loaded them. */
export function QuarterLanes({
  snapshot,
  words,
  registers,
}: {
  snapshot: SharedSnapshot;
  words: number[];
  /** The unit's. */
  registers?: string[];
}): ReactNode {
  const { design, after, block } = snapshot;
  return words.map((word, row) => {
    const register = registers?.[row];
    return (
      <SharedWord
        key={row}
        x={QUARTER_X + row * QUARTER_PITCH}
        title={register ? `${WORD_NAMES[row]}: word ${word}` : `word ${word}`}
        shares={register ? Array.from(after.words(register)) : stateShares(snapshot, word)}
        register={register ?? design.drawing.roles.state.register}
        look={block ? 'active' : 'blank'}
      />
    );
  });
}

const OUTPUT_X = [300, 560, 820] as const;

/** The XOR of keystream and plaintext, both in shares. */
export function OutputLanes({ snapshot }: { snapshot: SharedSnapshot }): ReactNode {
  const { design, before, after, step, settling } = snapshot;
  const { port, data, state } = design.drawing.roles;
  const mixing = step === 'encrypt';
  return (
    <>
      <SharedWord
        x={OUTPUT_X[0]}
        title="keystream"
        shares={stateShares(snapshot, before.number(port.index))}
        register={state.register}
        look={mixing ? 'active' : 'idle'}
      />
      <SharedWord
        x={OUTPUT_X[1]}
        title="plaintext"
        shares={Array.from(before.words(data.plaintext))}
        look={mixing ? 'active' : 'blank'}
      />
      <LaneGadget
        design={design}
        operation="xor"
        x={(OUTPUT_X[0] + WORD_WIDTH + OUTPUT_X[1]) / 2}
        active={mixing}
      />
      {range(design.protection.shares).map((share) => {
        const y = laneY(share, design.protection.shares);
        return (
          <g key={share} className={mixing ? shareTone(share) : 'tone-idle'}>
            <Wire
              points={[
                [OUTPUT_X[1] + WORD_WIDTH + 30, y],
                [OUTPUT_X[2] - 36, y],
              ]}
            />
          </g>
        );
      })}
      <SharedWord
        x={OUTPUT_X[2]}
        title="ciphertext"
        shares={Array.from(after.words(data.ciphertext))}
        register={data.ciphertext}
        look={settling || step === 'wait' ? 'blank' : 'active'}
      />
    </>
  );
}
