import type { ReactNode } from 'react';
import { QUARTERS } from '../../snapshots/progress.ts';
import { WORD_NAMES } from './snapshot.ts';
import type { IterativeSnapshot, IterativeStep, UnitSnapshot } from './snapshot.ts';
import { roundKind } from '../../snapshots/snapshot.ts';
import { Label, laneTone, lit, Mux, Wire } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { CombinatorialUnit } from './CombinatorialUnit.tsx';
import { BUFFER_X, KeystreamOutput } from '../../schematic/KeystreamOutput.tsx';
import { LOGIC } from '../../schematic/logic.ts';
import { SequentialUnit } from './SequentialUnit.tsx';
import {
  FinalSum,
  SUM_X,
  MATRIX,
  MIDDLE_Y,
  MUX,
  MUX_INPUTS,
  OUTPUT_Y,
  RETURN_X,
  rowY,
  StateLoop,
} from '../../schematic/StateLoop.tsx';
import { Tabs } from '../../schematic/Tabs.tsx';
import type { Tab } from '../../schematic/Tabs.tsx';
import { Target } from '../../schematic/Target.tsx';
import { memoByValue } from '../../../ui/memoByValue.ts';

const UNIT_BOX = { x: 692, y: 22, width: 524, height: 262 };
const TABS = { x: UNIT_BOX.x + 8, y: UNIT_BOX.y + 6, width: UNIT_BOX.width - 16, height: 32 };
const READ_MUX_X = MATRIX.right + 22;
const READ_MUXES = { x: READ_MUX_X - 5, y: MATRIX.y, width: 30, height: MATRIX.bottom - MATRIX.y };
const QUARTER_ROUND = { ...READ_MUXES, x: UNIT_BOX.x + 30, width: UNIT_BOX.width - 36 };
const STATE_SOURCES: Partial<Record<IterativeStep, keyof typeof MUX_INPUTS>> = {
  load: 'load',
  write: 'rounds',
  add: 'sum',
};

/** Each row's multiplexer picks one of its four words for the unit in view. */
const ReadMuxes = memoByValue(function ReadMuxes({
  words,
  tone,
  reading,
}: {
  words: UnitSnapshot['words'];
  tone: Tone;
  reading: boolean;
}): ReactNode {
  return words.map((word, row) => {
    const inputY = (column: number): number => rowY(row) + (column - 1.5) * 10;
    return (
      <g key={row}>
        {[0, 1, 2, 3].map((column) => (
          <Wire
            key={column}
            plain
            tone={lit(reading && column === word % 4, tone)}
            points={[
              [MATRIX.right + 6, inputY(column)],
              [READ_MUX_X, inputY(column)],
            ]}
          />
        ))}
        <Mux
          x={READ_MUX_X}
          y={rowY(row) - 23}
          width={20}
          height={46}
          tone={lit(reading, tone)}
          selected={inputY(word % 4)}
        />
        <Wire
          plain
          tone={lit(reading, tone)}
          points={[
            [READ_MUX_X + 20, rowY(row)],
            [UNIT_BOX.x + 32, rowY(row)],
          ]}
        />
        <Label x={UNIT_BOX.x + 15} y={rowY(row) - 14} className="strong">
          {WORD_NAMES[row]}
        </Label>
      </g>
    );
  });
});

interface IterativeSchematicProps {
  snapshot: IterativeSnapshot;
  /** Which of several units is drawn in full. */
  unit: number;
  onUnit: ((unit: number) => void) | undefined;
}

/** With fewer than four units, each takes several of a round's quarter rounds in turn. */
function unitName(
  { units, round }: IterativeSnapshot,
  { lane, words }: UnitSnapshot,
  unit: number,
): string {
  if (units.length === QUARTERS) return `unit Q${unit + 1}`;
  if (units.length > 1) return `unit ${unit + 1}${round ? `, on Q${lane + 1}` : ''}`;
  return `one unit${round ? `, on Q${lane + 1}: words ${words.join(', ')}` : ''}`;
}

function unitTabs(snapshot: IterativeSnapshot): Tab[] {
  return snapshot.units.map((unit, index) => ({
    name: unitName(snapshot, unit, index),
    tone: snapshot.round ? laneTone(unit.lane) : undefined,
  }));
}

function stateTitle({ step, block, round }: IterativeSnapshot): string {
  if (!block) return '';
  if (step === 'load') return `block ${block}, as loaded`;
  if (round) return `block ${block}, round ${round}, ${roundKind(round)}s`;
  return `block ${block}, keystream`;
}

export function IterativeSchematic(props: IterativeSchematicProps): ReactNode {
  const { snapshot } = props;
  const { step, design, units } = snapshot;
  const shown = Math.min(props.unit, units.length - 1);
  const unit = units[shown];
  if (!unit) return null;
  const sequentialRoles = design.drawing.roles.units[shown];
  const tone = laneTone(unit.lane);
  const laneOf = (word: number): number | undefined =>
    snapshot.round ? units.find(({ words }) => words.includes(word))?.lane : undefined;
  const adding = lit(step === 'add');

  return (
    <>
      <Wire
        tone={adding}
        points={[
          [SUM_X, OUTPUT_Y + 16],
          [SUM_X, 398],
          [RETURN_X, 398],
          [RETURN_X, MUX_INPUTS.sum],
          [MUX.x, MUX_INPUTS.sum],
        ]}
      />
      <FinalSum tone={adding} />
      <text x={SUM_X + 26} y={OUTPUT_Y} className={step === 'add' ? 'strong' : 'soft'}>
        final sum
      </text>
      <Wire
        tone={lit(step === 'handOver', 'tone-block')}
        points={[
          [576, MATRIX.bottom],
          [576, OUTPUT_Y],
          [BUFFER_X, OUTPUT_Y],
        ]}
      />

      <rect className="group" {...UNIT_BOX} rx={10} />
      <StateLoop
        snapshot={snapshot}
        selected={STATE_SOURCES[step]}
        title={stateTitle(snapshot)}
        laneOf={laneOf}
        resultsFrom={[UNIT_BOX.x + UNIT_BOX.width, MIDDLE_Y]}
      />
      <ReadMuxes
        words={unit.words}
        tone={tone}
        reading={step === (sequentialRoles ? 'unitLoad' : 'write')}
      />
      <Target name="read multiplexers" signal={LOGIC.readMuxes} {...READ_MUXES} />
      <Tabs {...TABS} tabs={unitTabs(snapshot)} shown={shown} onShow={props.onUnit} />
      {sequentialRoles ? (
        <SequentialUnit snapshot={snapshot} unit={unit} roles={sequentialRoles} />
      ) : (
        <>
          <CombinatorialUnit unit={shown} tone={lit(step === 'write', tone)} />
          <Target name="quarter round" signal={LOGIC.quarterRound(shown)} {...QUARTER_ROUND} />
        </>
      )}
      <KeystreamOutput snapshot={snapshot} y={OUTPUT_Y} />
    </>
  );
}
