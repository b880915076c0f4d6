import type { ReactNode } from 'react';
import { TAG_BYTES } from '../../core/simulation/aead.ts';
import { fromHex, toHex, byteHex } from '../../core/text/hex.ts';
import { tagOf } from '../../hardware/families/aead/snapshot.ts';
import { Cell, Hotspot, Label, Xor } from '../../ui/glyphs.tsx';
import type { Box, Tone } from '../../ui/glyphs.tsx';
import { formatNumber } from '../../core/text/numbers.ts';
import { range } from '../../core/range.ts';
import { DEFAULT_FLIP } from './params.ts';
import { CONTENT_TYPES, HEADER_BYTES, nonceOf, partAt } from '../../core/tls/record.ts';
import type { RecordFrame } from './useExchange.ts';

export const STRIP_HEIGHT = 154;

const PITCH = 27;
/** The bytes of ciphertext on show. A longer record is shown a page at a time. */
const PAGE_BYTES = 20;
const X = { header: 112, ciphertext: 255, tag: 805 };
const Y = { nonce: 13, sender: 44, wire: 74, receiver: 104, notes: 135 };
const BITS_X = X.tag + 8 * PITCH;

/** The part of the record that is being worked on, for a phone to pan to. */
export function recordSubject({ snapshot: { phase, verdict } }: RecordFrame): number {
  if (verdict || phase === 'tag') return BITS_X;
  return phase === 'message' ? (X.ciphertext + X.tag) / 2 : X.header;
}

const cellAt = (x: number, place: number, y: number): Box => ({
  x: x + place * PITCH,
  y: y - 13,
  width: PITCH - 2,
  height: 26,
});
const hex = (byte: number | undefined): string => byteHex(byte ?? 0);

/** A printable ASCII byte as its character. Any other byte, and the content type, in hex. */
function letter(byte: number | undefined, isType: boolean): string | undefined {
  if (byte === undefined) return undefined;
  return byte >= 0x20 && byte < 0x7f && !isType ? String.fromCharCode(byte) : hex(byte);
}

/** The bytes of text in view: those being worked on, or at the end those around the flip. */
function pageOf({ snapshot, inner, flip, results, record }: RecordFrame): number[] {
  const flipsText = flip !== undefined && partAt(flip >> 3, record.length) === 'ciphertext';
  const focus = snapshot.verdict && flipsText ? (flip >> 3) - HEADER_BYTES : results.length - 1;
  const pageStart = PAGE_BYTES * Math.floor(focus / PAGE_BYTES);
  const first = Math.max(0, Math.min(pageStart, inner.length - PAGE_BYTES));
  return range(Math.min(PAGE_BYTES, inner.length - first)).map((place) => first + place);
}

function Nonce({ frame: { connection } }: { frame: RecordFrame }): ReactNode {
  return (
    <>
      <text y={Y.nonce}>nonce</text>
      <text x={X.header} y={Y.nonce}>
        <tspan className="mono strong">{toHex(nonceOf(connection))}</tspan> = IV{' '}
        <tspan className="mono">{toHex(connection.iv)}</tspan>
      </text>
      <Xor x={696} y={Y.nonce} radius={8} />
      <text x={714} y={Y.nonce}>
        sequence number <tspan className="strong">{String(connection.sequence)}</tspan>
      </text>
    </>
  );
}

interface StripProps {
  frame: RecordFrame;
  /** Undefined restores the record. */
  onFlip: (bit: number | undefined) => void;
}

/** A byte is lit once it has entered Poly1305's block, and the tag once it is finished. */
function WireRow({ frame, onFlip }: StripProps): ReactNode {
  const { snapshot, record, flip, inner } = frame;
  const { after, design, verdict } = snapshot;
  const arrived = frame.end === 'receiver';
  const tagStart = HEADER_BYTES + inner.length;
  const hashed = (stream: 'aad' | 'text', byte: number, tone: Tone): Tone | undefined =>
    byte < after.number(design.drawing.roles.lengths[stream]) ? tone : undefined;
  const bytes = [
    ...range(HEADER_BYTES).map((byte) => ({
      byte,
      box: cellAt(X.header, byte, Y.wire),
      known: true,
      tone: hashed('aad', byte, 'tone-block'),
    })),
    ...pageOf(frame).map((byte, place) => ({
      byte: HEADER_BYTES + byte,
      box: cellAt(X.ciphertext, place, Y.wire),
      known: arrived || byte < after.number(design.drawing.roles.lengths.text),
      tone: hashed('text', byte, 'tone-output'),
    })),
    ...range(TAG_BYTES).map((byte) => ({
      byte: tagStart + byte,
      box: cellAt(X.tag, byte, Y.wire),
      known: arrived || verdict !== undefined,
      tone: verdict && ('tone-output' as const),
    })),
  ];
  return bytes.map(({ byte, box, known, tone }) => {
    const flipped = flip !== undefined && flip >> 3 === byte;
    return (
      <g key={byte} data-wire={byte}>
        <Cell
          {...box}
          className={flipped ? 'mono strong' : 'mono'}
          tone={flipped ? 'tone-accent' : tone}
        >
          {known ? hex(record[byte]) : undefined}
        </Cell>
        <Hotspot
          {...box}
          label={`Flip a bit of byte ${byte + 1}, in the ${partAt(byte, record.length)}`}
          pressed={flipped}
          onPress={() => onFlip(flipped ? undefined : 8 * byte + ((flip ?? DEFAULT_FLIP) % 8))}
        />
      </g>
    );
  });
}

function ReceiverRow({ frame }: { frame: RecordFrame }): ReactNode {
  const { snapshot, inner, record, results } = frame;
  const page = pageOf(frame);
  const computed = fromHex(tagOf(snapshot) ?? '');
  const received = record.subarray(-TAG_BYTES);
  const rejected = snapshot.verdict === 'rejected';
  return (
    <>
      <Label
        className="strong"
        x={X.ciphertext - 10}
        y={Y.receiver}
        textAnchor="end"
        data-testid="verdict"
      >
        {snapshot.verdict && (rejected ? 'rejected' : 'accepted')}
      </Label>
      <g data-testid="opened">
        {page.map((byte, place) => {
          const changed = byte < results.length && results[byte] !== inner[byte];
          return (
            <Cell
              key={byte}
              {...cellAt(X.ciphertext, place, Y.receiver)}
              className={changed ? 'mono strong' : rejected ? 'mono soft' : 'mono'}
              tone={changed ? 'tone-accent' : undefined}
            >
              {letter(results[byte], byte === inner.length - 1)}
            </Cell>
          );
        })}
      </g>
      {range(TAG_BYTES).map((byte) => {
        const differs = computed[byte] !== received[byte];
        return (
          <Cell
            key={byte}
            {...cellAt(X.tag, byte, Y.receiver)}
            className={differs ? 'mono strong' : 'mono'}
            tone={byte < computed.length ? (differs ? 'tone-accent' : 'tone-output') : undefined}
          >
            {byte < computed.length ? hex(computed[byte]) : undefined}
          </Cell>
        );
      })}
    </>
  );
}

/** The bits of the damaged byte, to choose among. */
function Bits({ frame: { record }, flip, onFlip }: StripProps & { flip: number }): ReactNode {
  const byte = flip >> 3;
  return (
    <>
      <Label x={BITS_X - 10} y={Y.notes} textAnchor="end">
        bits of byte {formatNumber(byte + 1)}
      </Label>
      {range(8).map((place) => {
        const bit = 7 - place;
        const [box, flipped] = [cellAt(BITS_X, place, Y.notes), bit === flip % 8];
        return (
          <g key={bit}>
            <Cell
              {...box}
              className={flipped ? 'mono strong' : 'mono'}
              tone={flipped ? 'tone-accent' : undefined}
            >
              {String(((record[byte] ?? 0) >> bit) & 1)}
            </Cell>
            <Hotspot
              {...box}
              label={`Flip bit ${bit}`}
              pressed={flipped}
              onPress={() => onFlip(flipped ? undefined : 8 * byte + bit)}
            />
          </g>
        );
      })}
    </>
  );
}

function contentNote(inner: Uint8Array, page: number[]): string {
  const [first = 0, last = 0] = [page[0], page.at(-1)].map((byte = 0) => byte + 1);
  const type = Object.values(CONTENT_TYPES).find(({ code }) => code === inner.at(-1));
  if (page.length === inner.length)
    return `content, then its type: ${hex(type?.code)} means ${type?.name}`;
  const [from, to, all] = [first, last, inner.length].map((byte) => formatNumber(byte));
  return `content and type: bytes ${from}–${to} of ${all}`;
}

/** The record as its sender has it, as it travels, and as its receiver finds it. */
export function RecordStrip(props: StripProps): ReactNode {
  const { frame } = props;
  const { inner, flip } = frame;
  const page = pageOf(frame);
  const receiving = frame.end === 'receiver';
  return (
    <g className="instant">
      <Nonce frame={frame} />
      <text className={receiving ? '' : 'strong'} y={Y.sender}>
        sender
      </text>
      <text className="soft" x={X.header} y={Y.sender + 3}>
        header (AAD)
      </text>
      {page.map((byte, place) => (
        <Cell key={byte} {...cellAt(X.ciphertext, place, Y.sender)}>
          {letter(inner[byte], byte === inner.length - 1)}
        </Cell>
      ))}
      <text className="soft" x={X.tag} y={Y.sender + 3}>
        {receiving ? 'received tag, and computed tag below it' : 'tag'}
      </text>
      <text y={Y.wire}>network</text>
      <WireRow {...props} />
      <text className={receiving ? 'strong' : 'soft'} y={Y.receiver}>
        receiver
      </text>
      {receiving ? (
        <ReceiverRow frame={frame} />
      ) : (
        page.map((byte, place) => <Cell key={byte} {...cellAt(X.ciphertext, place, Y.receiver)} />)
      )}
      <text className="soft" x={X.ciphertext} y={Y.notes}>
        {contentNote(inner, page)}
      </text>
      {flip !== undefined && <Bits {...props} flip={flip} />}
    </g>
  );
}
