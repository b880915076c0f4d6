/** What follows the rounds: the final addition, serialisation, and the XOR with the message. */
import type { CSSProperties, ReactNode } from 'react';
import { byteHex, wordHex } from '../../core/text/hex.ts';
import { Adder, Hotspot, Label, Wire, Xor } from '../../ui/glyphs.tsx';
import type { Box, Tone } from '../../ui/glyphs.tsx';
import { BitStrip } from './BitStrip.tsx';
import type { Ending } from './frames.ts';
import { animationStyle } from './layout.ts';
import type { Layout } from './layout.ts';
import { RoundMap } from './RoundMap.tsx';
import type { TracedBlock } from './sentences.ts';
import { range } from '../../core/range.ts';
import { item } from './stateWords.ts';

interface EndingProps {
  layout: Layout;
  block: TracedBlock;
  /** The word drawn in detail. */
  detail: number;
  onDetail: (word: number) => void;
}

/** Three panels in a row, or stacked. */
function panel({ shape, width }: Layout, place: number): Box {
  return shape === 'wide'
    ? { x: 2 + place * 428, y: 40, width: 380, height: 348 }
    : { x: 2, y: 36 + place * 262, width: width - 4, height: 192 };
}

/** The middle of the gap before a panel. */
function gapBefore(layout: Layout, place: number): { x: number; y: number } {
  const { x, y, width, height } = panel(layout, place);
  return layout.shape === 'wide'
    ? { x: x - 24, y: y + height / 2 }
    : { x: x + width / 2, y: y - 38 };
}

function cellBox(box: Box, total: number, index: number): Box {
  const columns = total === 16 ? 4 : box.width > 400 ? 16 : 8;
  const [width, height] = [box.width / columns, box.height / (total / columns)];
  return {
    x: box.x + (index % columns) * width,
    y: box.y + Math.floor(index / columns) * height,
    width,
    height,
  };
}

interface GridProps {
  box: Box;
  title: string;
  /** Sixteen words or 64 bytes; those that `texts` lacks are drawn empty. */
  total: 16 | 64;
  texts: readonly string[];
  detail: number;
  onDetail?: (word: number) => void;
  tone?: Tone;
  motion?: { className: string; style: (index: number) => CSSProperties };
}

function Grid({ box, title, total, texts, detail, onDetail, tone, motion }: GridProps): ReactNode {
  const perWord = total / 16;
  const wordBox = (word: number): Box => {
    const first = cellBox(box, total, word * perWord);
    return { ...first, width: first.width * perWord };
  };
  const roomy = cellBox(box, total, 0).width > (total === 16 ? 120 : 40);
  return (
    <g>
      <text className="strong" x={box.x + 2} y={box.y - 20}>
        {title}
      </text>
      {onDetail && (
        <text className="soft" x={box.x + box.width - 2} y={box.y - 20} textAnchor="end">
          press a word to see its bits
        </text>
      )}
      <g className={tone} fontSize={roomy ? 24 : 18} data-testid={title}>
        {range(total).map((index) => {
          const { x, y, width, height } = cellBox(box, total, index);
          const text = texts[index];
          return (
            <g key={index} className={motion?.className} style={motion?.style(index)}>
              <rect
                className={text === undefined ? 'rule' : tone ? 'wash' : 'cell'}
                x={x + 2}
                y={y + 2}
                width={width - 4}
                height={height - 4}
                rx={5}
              />
              {text && (
                <Label
                  className="mono"
                  x={x + width / 2}
                  y={y + height / 2 + (height > 80 ? 6 : 0)}
                >
                  {text}
                </Label>
              )}
            </g>
          );
        })}
      </g>
      {total === 16 &&
        box.height > 300 &&
        range(16).map((word) => (
          <text key={word} className="strong" x={wordBox(word).x + 8} y={wordBox(word).y + 18}>
            {word}
          </text>
        ))}
      <rect className="outline" {...wordBox(detail)} rx={7} />
      {onDetail &&
        range(Math.ceil(texts.length / perWord)).map((word) => (
          <Hotspot
            key={word}
            {...wordBox(word)}
            label={`Show word ${word} in detail`}
            onPress={() => onDetail(word)}
          />
        ))}
    </g>
  );
}

function Equals({ x, y }: { x: number; y: number }): ReactNode {
  return <path className="wire" d={`M${x - 11} ${y - 5}h22m0 10h-22`} />;
}

function Addition({ layout, block: { trace, rounds }, detail, onDetail }: EndingProps): ReactNode {
  const words = { total: 16, detail } as const;
  const wide = layout.shape === 'wide';
  return (
    <>
      <Grid
        {...words}
        box={panel(layout, 0)}
        title={`After ${rounds} rounds`}
        texts={trace.additions.map(({ before }) => wordHex(before))}
      />
      <Adder {...gapBefore(layout, 1)} radius={16} />
      <Grid
        {...words}
        box={panel(layout, 1)}
        title="Input state"
        texts={trace.initial.map(wordHex)}
      />
      <Equals {...gapBefore(layout, 2)} />
      <Grid
        {...words}
        box={panel(layout, 2)}
        title="Output words"
        texts={trace.output.map(wordHex)}
        tone="tone-output"
        motion={{ className: 'appears', style: (word) => animationStyle(word / 20, -20) }}
        onDetail={onDetail}
      />
      <BitStrip
        key={detail}
        layout={layout}
        working={item(trace.additions, detail)}
        tone="tone-ink"
        names={
          wide
            ? [`mixed ${detail}`, `input ${detail}`, `output ${detail}`]
            : ['mixed', 'input', 'sum']
        }
      />
    </>
  );
}

/** Shows one word's four bytes being reversed. */
function ByteSwap({
  box,
  word,
  bytes,
}: {
  box: Box;
  word: number;
  bytes: readonly number[];
}): ReactNode {
  const x = (place: number): number => box.x + box.width / 2 + (place - 1.5) * 76;
  const inset = box.height > 300 ? 76 : 26;
  const [top, bottom] = [box.y + inset, box.y + box.height - inset];
  const byte = (place: number, y: number, value: number, className: string): ReactNode => (
    <>
      <rect className={className} x={x(place) - 30} y={y - 22} width={60} height={44} rx={6} />
      <Label className="mono" x={x(place)} y={y} fontSize={28}>
        {byteHex(value)}
      </Label>
    </>
  );
  return (
    <g>
      <Label x={x(1.5)} y={top - 38}>
        word {word}, highest byte first
      </Label>
      {bytes.map((value, place) => (
        <g key={place}>
          <Wire
            points={[
              [x(3 - place), top + 22],
              [x(3 - place), top + 36],
              [x(place), bottom - 44],
              [x(place), bottom - 23],
            ]}
            tone={place === 0 ? 'tone-accent' : 'tone-ink'}
          />
          {byte(3 - place, top, value, 'cell')}
        </g>
      ))}
      {bytes.map((value, place) => (
        <g
          key={place}
          className="travels tone-output"
          style={animationStyle(place / 12, x(3 - place) - x(place), top - bottom)}
        >
          {byte(place, bottom, value, 'cell marked')}
        </g>
      ))}
      <Label x={x(1.5)} y={bottom + 38}>
        bytes {4 * word} to {4 * word + 3}, lowest first
      </Label>
    </g>
  );
}

function Serialisation({
  layout,
  block: { trace, rounds },
  detail,
  onDetail,
}: EndingProps): ReactNode {
  const bytesBox = panel(layout, 2);
  const { width } = cellBox(bytesBox, 64, 0);
  return (
    <>
      <Grid
        box={panel(layout, 0)}
        title="Output words"
        total={16}
        texts={trace.output.map(wordHex)}
        detail={detail}
        onDetail={onDetail}
      />
      <ByteSwap
        key={detail}
        box={panel(layout, 1)}
        word={detail}
        bytes={trace.keystream.slice(4 * detail, 4 * detail + 4)}
      />
      <Grid
        box={bytesBox}
        title="Keystream"
        total={64}
        texts={trace.keystream.map(byteHex)}
        detail={detail}
        tone="tone-output"
        motion={{
          className: 'travels',
          style: (byte) => animationStyle(0.2, (3 - 2 * (byte % 4)) * width),
        }}
      />
      <RoundMap layout={layout} rounds={rounds} current={rounds + 1} />
    </>
  );
}

function Encryption({ layout, block, detail: wanted, onDetail }: EndingProps): ReactNode {
  const { trace, message, ciphertext } = block;
  const detail = 4 * wanted < message.length ? wanted : 0;
  const bytes = { total: 64, detail } as const;
  const width = 8 * Math.min(4, message.length - 4 * detail);
  /** The four bytes in detail, side by side in the order in which they are sent. */
  const packed = (source: ArrayLike<number>): number =>
    parseInt(
      range(4)
        .map((place) => byteHex(source[4 * detail + place] ?? 0))
        .join(''),
      16,
    );
  const mask = packed(trace.keystream);
  return (
    <>
      <Grid
        {...bytes}
        box={panel(layout, 0)}
        title="Message"
        texts={Array.from(message, byteHex)}
      />
      <Xor {...gapBefore(layout, 1)} radius={16} />
      <Grid
        {...bytes}
        box={panel(layout, 1)}
        title="Keystream"
        texts={trace.keystream.map(byteHex)}
      />
      <Equals {...gapBefore(layout, 2)} />
      <Grid
        {...bytes}
        box={panel(layout, 2)}
        title="Ciphertext"
        texts={Array.from(ciphertext, byteHex)}
        tone="tone-output"
        motion={{ className: 'appears', style: (byte) => animationStyle(byte / 80, -20) }}
        onDetail={onDetail}
      />
      {width > 0 && (
        <BitStrip
          key={detail}
          layout={layout}
          working={{
            operation: { kind: 'xor', target: 0, source: 1 },
            before: packed(message),
            operand: mask,
            result: packed(ciphertext),
            carries: 0,
            changed: mask,
          }}
          tone="tone-ink"
          names={
            layout.shape === 'wide'
              ? ['message', 'keystream', 'ciphertext']
              : ['plain', 'XOR', 'cipher']
          }
          width={width}
        />
      )}
    </>
  );
}

const SCENES = { add: Addition, serialise: Serialisation, xor: Encryption };

export function EndingScene({
  ending,
  layout,
  ...props
}: EndingProps & { ending: Ending }): ReactNode {
  const Drawing = SCENES[ending];
  const strip = layout.shape === 'wide' ? layout.strip : panel(layout, 3).y - 44;
  return <Drawing layout={{ ...layout, strip }} {...props} />;
}
