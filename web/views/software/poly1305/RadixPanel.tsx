/** One radix at one frame, above the operations that it has done so far. */
import type { ReactNode } from 'react';
import type { Authentication, BlockWorking, Counts } from '../../../../build/software/software.js';
import { toHex } from '../../../core/text/hex.ts';
import { Label } from '../../../ui/glyphs.tsx';
import { formatNumber } from '../../../core/text/numbers.ts';
import { Bar, Key } from '../drawing/bars.tsx';
import { after, Title } from '../drawing/typesetting.tsx';
import { HALF } from '../scene.ts';
import { COUNT_KINDS, segmentsOf, totalOf } from './counts.ts';
import type { Frame } from './frames.ts';
import { Cutting, Limbs, RIGHT, SPAN } from './Limbs.tsx';
import { Products } from './Products.tsx';

const LEFT = RIGHT - SPAN;

function Caption({ y, children }: { y: number; children: string }): ReactNode {
  return (
    <text className="soft" x={LEFT} y={y}>
      {children}
    </text>
  );
}

interface RunProps {
  run: Authentication;
}

function KeyLimbs({
  run: { r, s, limbBits: bits },
  rBytes,
}: RunProps & { rBytes: number[] }): ReactNode {
  return (
    <>
      <Caption y={56}>The key’s first half, last byte first, with 22 bits cleared</Caption>
      <Cutting y={74} bytes={rBytes} bits={bits} limbCount={r.length} />
      <Limbs name="r" y={164} limbs={r} bits={bits} tone="lane-2" ripples />
      <Caption y={238}>Its second half is kept for the end</Caption>
      <Limbs name="s" y={256} limbs={s} bits={bits} tone="tone-ink" />
      <Caption y={330}>h starts at zero, and each block m makes it (h + m) × r</Caption>
      <Limbs name="h" y={348} limbs={r.map(() => 0)} bits={bits} tone="lane-1" />
    </>
  );
}

interface BlockLimbsProps {
  working: BlockWorking;
  bits: number;
  added: boolean;
}

function BlockLimbs({
  working: { bytes, block, before, sum },
  bits,
  added,
}: BlockLimbsProps): ReactNode {
  return (
    <>
      <Caption y={56}>The block, last byte first, with a byte of 01 in front</Caption>
      <Cutting y={74} bytes={bytes} bits={bits} limbCount={block.length} />
      <Limbs name="m" y={164} limbs={block} bits={bits} tone="tone-block" ripples />
      <Caption y={238}>The running value</Caption>
      <Limbs name="h" y={256} limbs={before} bits={bits} tone="lane-1" />
      {added && (
        <>
          <Caption y={330}>h + m, with each limb’s carry passed to the next</Caption>
          <Limbs name="h" y={348} limbs={sum} bits={bits} tone="lane-1" ripples />
        </>
      )}
    </>
  );
}

function Tag({ run: { reduced, s, withS, tag, limbBits: bits } }: RunProps): ReactNode {
  return (
    <>
      <Caption y={56}>The running value’s remainder modulo the prime</Caption>
      <Limbs name="h" y={74} limbs={reduced} bits={bits} tone="lane-1" />
      <Caption y={142}>The key’s second half</Caption>
      <Limbs name="s" y={160} limbs={s} bits={bits} tone="tone-ink" />
      <Caption y={228}>h + s</Caption>
      <Limbs name="" y={246} limbs={withS} bits={bits} tone="lane-1" ripples />
      <Caption y={322}>The tag is its lowest 16 bytes, the lowest first</Caption>
      <g className="appears tone-output" style={after(0.9)}>
        <rect className="tile" x={LEFT} y={340} width={SPAN} height={52} rx={6} />
        <Label className="mono strong" x={LEFT + SPAN / 2} y={366} fontSize={27} data-testid="tag">
          {toHex(Uint8Array.from(tag))}
        </Label>
      </g>
    </>
  );
}

interface RadixPanelProps extends RunProps {
  frame: Frame;
  rBytes: number[];
  counts: Counts;
  /** The operations that fill the bar. */
  most: number;
  chosen: number;
  onChoose: (product: number) => void;
}

export function RadixPanel(props: RadixPanelProps): ReactNode {
  const { run, frame, rBytes, counts, most, chosen, onChoose } = props;
  const { working, limbBits: bits } = run;
  const { stage, block } = frame;
  function body(): ReactNode {
    if (stage === 'key') return <KeyLimbs run={run} rBytes={rBytes} />;
    if (stage === 'tag' || stage === 'cost' || !working) return <Tag run={run} />;
    if (stage === 'cut' || stage === 'add')
      return <BlockLimbs working={working} bits={bits} added={stage === 'add'} />;
    return <Products {...{ run, working, stage, chosen, onChoose }} />;
  }
  return (
    <>
      <Title>{`${run.r.length} limbs of ${bits} bits (radix 2^${bits})`}</Title>
      <g key={block}>{body()}</g>

      <text x={0} y={456}>
        Operations so far
      </text>
      <text className="strong" x={HALF} y={456} textAnchor="end" data-testid="operations">
        {formatNumber(totalOf(counts))}
      </text>
      <rect className="rule" x={1} y={472} width={HALF - 3} height={28} />
      <Bar y={472} scale={(HALF - 3) / most} segments={segmentsOf(counts)} />
      <Key y={522} kinds={Object.values(COUNT_KINDS)} />
    </>
  );
}
