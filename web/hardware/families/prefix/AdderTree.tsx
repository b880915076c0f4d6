import type { ReactNode } from 'react';
import { WORD_NAMES } from '../iterative/snapshot.ts';
import { lineOf } from '../masked/sentence.ts';
import { carriesKnown, freshBits, levelsDone } from './snapshot.ts';
import type { PrefixSnapshot } from './snapshot.ts';
import { Label, lit, Wire } from '../../../ui/glyphs.tsx';
import { LOGIC } from '../../schematic/logic.ts';
import { PATH_Y, TITLE_Y } from '../masked/layout.ts';
import { BANK_BOTTOM, RandomWire } from '../masked/RandomBits.tsx';
import { SharedWord } from '../masked/SharedWord.tsx';
import { around, Target } from '../../schematic/Target.tsx';
import { BUS_RISE, FRESH_X, levelY, MIX_X, OPERAND_X, TREE_X } from './layout.ts';
import { Legend } from './Legend.tsx';
import { NodeLanes } from './NodeLanes.tsx';
import { SumLanes } from './SumLanes.tsx';
import { Tree } from './Tree.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const STATE_BOTTOM = PATH_Y + 23;
const TRAFFIC_Y = 188;
const FETCH_X = OPERAND_X[1] - 11;

/** Operands come down from the state on the left, and results go back on the right. */
const StateTraffic = memoByValue(function StateTraffic({
  step,
  final,
}: Pick<PrefixSnapshot, 'step' | 'final'>): ReactNode {
  const [reading, writing] = [step === 'fetch', step === 'sum'];
  const resultsX = final ? 1011 : MIX_X;
  return (
    <>
      <Wire
        tone={lit(reading)}
        points={[
          [460, STATE_BOTTOM],
          [460, 148],
          [270, 148],
          [270, TRAFFIC_Y],
          [FETCH_X, TRAFFIC_Y],
          [FETCH_X, TITLE_Y + 12],
        ]}
      />
      <Label
        x={FETCH_X - 12}
        y={TRAFFIC_Y + 3}
        textAnchor="end"
        className={reading ? 'strong' : 'soft'}
      >
        operands
      </Label>
      <Target name="operand multiplexers" signal={LOGIC.laneOperands} {...around(270, 168, 13)} />
      <Wire
        tone={lit(writing)}
        points={[
          [resultsX, TITLE_Y - 14],
          [resultsX, TRAFFIC_Y],
          [922, TRAFFIC_Y],
          [922, 156],
          [878, 156],
          [878, STATE_BOTTOM],
        ]}
      />
      <text x={resultsX + 10} y={TRAFFIC_Y + 3} className={writing ? 'strong' : 'soft'}>
        results
      </text>
    </>
  );
});

function FreshBits({ snapshot }: { snapshot: PrefixSnapshot }): ReactNode {
  const { step, position, random } = snapshot;
  const count = freshBits(snapshot);
  const used = random && count > 0;
  const y = levelY(count > 0 ? position : 0) - BUS_RISE;
  return (
    <>
      <RandomWire
        used={used}
        points={[
          [FRESH_X, BANK_BOTTOM],
          [FRESH_X, y],
          [TREE_X + 2, y],
        ]}
      />
      <Label
        x={FRESH_X - 10}
        y={167}
        textAnchor="end"
        className={used ? 'tone-accent toned strong' : 'soft'}
        data-testid="fresh-bits"
      >
        {step === 'level' && `${used ? count : 'no'} `}fresh bits
      </Label>
    </>
  );
}

/** One unit's adder: its operands, its tree, and then a node enlarged or the results. */
export function AdderTree({
  snapshot,
  unit,
}: {
  snapshot: PrefixSnapshot;
  unit: number;
}): ReactNode {
  const { design, step, position, round, final, random, before, after } = snapshot;
  const adder = design.drawing.roles.data.adders[unit];
  if (!adder) return null;
  // The edge that takes the sum clears the adder, so that cycle shows what the adder held.
  const frame = step === 'sum' ? before : after;
  const { augend, addend } = lineOf(snapshot);
  const titles = final
    ? ['state', 'input']
    : [augend, addend].map((word) => WORD_NAMES[word] ?? '');
  const level = step === 'level' ? adder.levels[position] : undefined;

  return (
    <>
      <StateTraffic step={step} final={final} />
      <FreshBits snapshot={snapshot} />
      {[adder.augend, adder.addend].map((register, side) => (
        <SharedWord
          key={side}
          x={OPERAND_X[side] ?? 0}
          title={titles[side] ?? ''}
          shares={Array.from(frame.words(register))}
          register={register}
          look={round || final ? 'active' : 'blank'}
        />
      ))}
      <Tree
        levels={adder.levels}
        frame={frame}
        written={levelsDone(snapshot)}
        writing={level && position}
        known={carriesKnown(snapshot)}
        random={random}
      />
      {level && (
        <NodeLanes
          snapshot={snapshot}
          roles={level}
          operands={titles.map((title) => title.charAt(0))}
        />
      )}
      {step === 'sum' && <SumLanes snapshot={snapshot} unit={unit} sum={adder.sum} />}
      {!level && step !== 'sum' && <Legend />}
    </>
  );
}
