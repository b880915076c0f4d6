import { useContext } from 'react';
import type { ReactNode } from 'react';
import { roundKind } from '../../snapshots/snapshot.ts';
import type { WordOut } from '../../snapshots/snapshot.ts';
import type { PipelinedMoment } from './snapshot.ts';
import { Label, lit, Xor } from '../../../ui/glyphs.tsx';
import type { Point } from '../../../ui/glyphs.tsx';
import { SchematicContext } from '../../schematic/context.ts';
import { pipelineLayout } from './layout.ts';
import { PipelineStages } from './PipelineStages.tsx';
import { laneOfWord } from '../../schematic/RoundGlyph.tsx';
import { StateMatrix } from '../../schematic/StateMatrix.tsx';

/** The stage whose state is drawn: the one selected, else the block followed, else the oldest. */
function stageInView(
  { stages, design }: PipelinedMoment,
  selected?: string,
  followed?: number,
): number {
  const oldest = Math.min(...stages.map((held) => held?.block ?? Infinity));
  const candidates = [
    design.roles.stages.findIndex(({ register }) => register === selected),
    ...[followed, oldest].map((block) =>
      stages.findIndex((held) => held !== undefined && held.block === block),
    ),
  ];
  return candidates.find((stage) => stage >= 0) ?? 0;
}

function StatePanel({
  moment,
  stage,
  at: [x, y],
  pitch,
}: {
  moment: PipelinedMoment;
  stage: number;
  at: Point;
  pitch: Point;
}): ReactNode {
  const held = moment.stages[stage];
  const roles = moment.design.roles.stages[stage];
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
        words={held && roles && moment.after.words(roles.words)}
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
  moment: { design, output, before, after },
  at: [x, y],
}: {
  moment: PipelinedMoment;
  at: Point;
}): ReactNode {
  const { port } = design.roles;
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
        <g key={name} transform={`translate(${x} ${y + 52 + 46 * row})`}>
          <Label x={98} textAnchor="end">
            {name}
          </Label>
          <rect
            className={output && name === 'out' ? 'cell marked tone-output' : 'cell'}
            x={108}
            y={-20}
            width={266}
            height={40}
            rx={5}
          />
          <Label className={output ? 'mono' : 'mono soft'} x={241} fontSize={24} data-testid={name}>
            {value && wordPair(value)}
          </Label>
        </g>
      ))}
    </g>
  );
}

interface PipelinedSchematicProps {
  moment: PipelinedMoment;
  followed: number | undefined;
  hidden: boolean;
}

export function PipelinedSchematic({
  moment,
  followed,
  hidden,
}: PipelinedSchematicProps): ReactNode {
  const { selected } = useContext(SchematicContext);
  const { statePanel, outputPanel, roomy } = pipelineLayout(moment.design);
  const stage = stageInView(moment, selected, followed);
  return (
    <>
      <PipelineStages moment={moment} followed={moment.stages[stage]?.block} hidden={hidden} />
      {!hidden && (
        <StatePanel
          moment={moment}
          stage={stage}
          at={statePanel}
          pitch={roomy ? [122, 35] : [96, 49]}
        />
      )}
      {!hidden && <OutputPanel moment={moment} at={outputPanel} />}
    </>
  );
}
