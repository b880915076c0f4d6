import { useContext, useMemo } from 'react';
import type { ReactNode } from 'react';
import { roundKind } from '../../snapshots/snapshot.ts';
import type { WordOut } from '../../snapshots/snapshot.ts';
import type { PipelinedSnapshot } from './snapshot.ts';
import { Cell, Label, lit, Xor } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { SchematicContext } from '../../schematic/context.ts';
import { pipelineLayout } from './layout.ts';
import { PipelineStages } from './PipelineStages.tsx';
import { laneOfWord } from '../../schematic/RoundGlyph.tsx';
import { StateMatrix } from '../../schematic/StateMatrix.tsx';

/** The stage whose state is drawn: the one selected, else the block followed, else the oldest. */
function stageInView(
  { stages, design }: PipelinedSnapshot,
  selected?: string,
  followed?: number,
): number {
  const oldest = Math.min(...stages.map((held) => held?.block ?? Infinity));
  const candidates = [
    design.drawing.roles.stages.findIndex(({ register }) => register === selected),
    ...[followed, oldest].map((block) =>
      stages.findIndex((held) => held !== undefined && held.block === block),
    ),
  ];
  return candidates.find((stage) => stage >= 0) ?? 0;
}

function StatePanel({
  snapshot,
  stage,
  at: [x, y],
  pitch,
}: {
  snapshot: PipelinedSnapshot;
  stage: number;
  at: Point;
  pitch: Point;
}): ReactNode {
  const held = snapshot.stages[stage];
  const roles = snapshot.design.drawing.roles.stages[stage];
  return (
    <g data-testid="state-panel">
      <text x={x + 2} y={y + 12}>
        <tspan className="strong">{held ? `block ${held.block}` : 'no block'}</tspan> in stage{' '}
        {stage + 1}
        {held && `: round ${held.round}, ${roundKind(held.round)}`}
      </text>
      <StateMatrix
        x={x}
        y={y + 28}
        pitch={pitch}
        words={held && roles && snapshot.after.words(roles.words)}
        laneOf={(word) => held && laneOfWord(word, held.round % 2 === 0)}
      />
    </g>
  );
}

/** The port's first and last 32-bit words, in the order of the message. */
function wordPair(hex: string): string {
  return `${hex.slice(-8)}${hex.length > 16 ? '…' : ' '}${hex.slice(0, 8)}`;
}

function onPort({ block, index, wordCount }: WordOut): string {
  return wordCount === 1
    ? `all of block ${block}`
    : `block ${block}, word ${index + 1} of ${wordCount}`;
}

function OutputPanel({
  snapshot: { design, output, before, after },
  at: [x, y],
}: {
  snapshot: PipelinedSnapshot;
  at: Point;
}): ReactNode {
  const { port } = design.drawing.roles;
  const rowY = (row: number): number => y + 52 + 46 * row;
  const rows = [
    { name: 'keystream', value: output && before.hex(port.keystream) },
    { name: 'in', value: output && before.hex(port.input) },
    { name: 'out', value: after.hex(port.output) },
  ];
  return (
    <g>
      <text x={x + 2} y={y + 12}>
        <tspan className="strong">{design.protocol.wordBits}-bit port</tspan>:{' '}
        {output ? onPort(output) : 'idle'}
      </text>
      <Xor x={x + 16} y={y + 98} tone={lit(output !== undefined, 'tone-output')} />
      {rows.map(({ name, value }, row) => (
        <g key={name}>
          <Label x={x + 98} y={rowY(row)} textAnchor="end">
            {name}
          </Label>
          <Cell
            x={x + 108}
            y={rowY(row) - 20}
            width={266}
            height={40}
            tone={output && name === 'out' ? 'tone-output' : undefined}
          />
          <Label
            className={output ? 'mono' : 'mono soft'}
            x={x + 241}
            y={rowY(row)}
            fontSize={24}
            data-testid={name}
          >
            {value && wordPair(value)}
          </Label>
        </g>
      ))}
    </g>
  );
}

interface PipelinedSchematicProps {
  snapshot: PipelinedSnapshot;
  followed: number | undefined;
  hidden: boolean;
}

export function PipelinedSchematic({
  snapshot,
  followed,
  hidden,
}: PipelinedSchematicProps): ReactNode {
  const { selected } = useContext(SchematicContext);
  const { statePanel, outputPanel, roomy } = useMemo(
    () => pipelineLayout(snapshot.design),
    [snapshot.design],
  );
  const stage = stageInView(snapshot, selected, followed);
  return (
    <>
      <PipelineStages
        snapshot={snapshot}
        followed={snapshot.stages[stage]?.block}
        hidden={hidden}
      />
      {!hidden && (
        <StatePanel
          snapshot={snapshot}
          stage={stage}
          at={statePanel}
          pitch={roomy ? [122, 35] : [96, 49]}
        />
      )}
      {!hidden && <OutputPanel snapshot={snapshot} at={outputPanel} />}
    </>
  );
}
