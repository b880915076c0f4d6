import type { ReactNode } from 'react';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { Label } from '../../ui/glyphs.tsx';
import type { Box } from '../../ui/glyphs.tsx';
import { counted } from '../../core/text/numbers.ts';
import type { Lane } from './lanes.ts';
import { whole } from './captions.ts';
import { readerOf } from '../../hardware/families/readers.ts';
import { memoByValue } from '../../ui/memoByValue.ts';

const NARROWEST_DIVIDED = 8;
const NARROWEST_NUMBERED = 28;
const NARROWEST_NAMED = 90;

const CHEQUER = 7;

const FinishLine = memoByValue(function FinishLine({
  x,
  height,
}: {
  x: number;
  height: number;
}): ReactNode {
  const rows = Math.round(height / CHEQUER);
  const side = height / rows;
  const squares = Array.from(
    { length: rows },
    (_, row) => `M${x + (row % 2) * CHEQUER} ${row * side}h${CHEQUER}v${side}h${-CHEQUER}z`,
  );
  return <path className="solid" d={squares.join('')} />;
});

/** The message from left to right. A block fills as its rounds are done, then again as it comes out. */
export function Track({
  lane,
  messageBytes,
  x,
  y,
  height,
  ...box
}: Box & { lane: Lane; messageBytes: number }): ReactNode {
  const width = box.width - 2 * CHEQUER;
  const perByte = width / Math.max(1, messageBytes);
  const blocks = Math.ceil(messageBytes / BLOCK_BYTES);
  const startOf = (block: number): number => (block - 1) * BLOCK_BYTES * perByte;
  const widthOf = (block: number): number => Math.min(startOf(block + 1), width) - startOf(block);
  const pitch = widthOf(1);
  const divided = Array.from(
    { length: pitch >= NARROWEST_DIVIDED ? blocks : 0 },
    (_, index) => index + 1,
  );
  const underWay = (
    lane.snapshot ? readerOf(lane.snapshot.design).blocksUnderWay(lane.snapshot) : []
  ).filter(({ block }) => block <= blocks);
  const out = lane.bytesOut * perByte;
  return (
    <g transform={`translate(${x} ${y})`} data-testid="track" data-bytes-out={lane.bytesOut}>
      {underWay.map(({ block, round }) => (
        <rect
          key={block}
          className={divided.length > 0 ? 'fill edged tone-block' : 'fill tone-block'}
          x={startOf(block)}
          width={(widthOf(block) * round) / lane.design.cipher.rounds}
          height={height}
        />
      ))}
      <rect className="fill edged tone-output" width={out} height={height} />
      <path
        className="divider"
        d={divided.map((block) => `M${startOf(block)} 0v${height}`).join('')}
      />
      <rect className="divider rail" width={box.width} height={height} />
      <FinishLine x={width} height={height} />
      {pitch >= NARROWEST_NUMBERED ? (
        divided
          .filter((block) => widthOf(block) >= NARROWEST_NUMBERED)
          .map((block) => (
            <Label key={block} x={startOf(block) + widthOf(block) / 2} y={height / 2}>
              {widthOf(block) >= NARROWEST_NAMED ? `block ${block}` : block}
            </Label>
          ))
      ) : (
        <Label x={width / 2} y={height / 2}>
          {whole(lane.finished ? blocks : Math.floor(lane.bytesOut / BLOCK_BYTES))} of{' '}
          {counted(blocks, 'block')} out
        </Label>
      )}
    </g>
  );
}
