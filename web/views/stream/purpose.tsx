/** What a cipher is for: a sender, a receiver, and an eavesdropper between them. */
import type { ReactNode } from 'react';
import { excerptOf } from '../../core/text/characters.ts';
import { ValueBox } from '../../ui/bytes/ByteRow.tsx';
import type { Slide } from '../../ui/bytes/ByteSlide.tsx';
import { COLUMNS, useByteLayout } from '../../ui/bytes/layout.ts';
import { Machine } from '../../ui/bytes/Machine.tsx';
import { Junction, Wire } from '../../ui/glyphs.tsx';
import type { Tone } from '../../ui/glyphs.tsx';
import type { Scene, SceneContext } from './scene.ts';

const HEADINGS = [
  'A message crosses a network that anyone can listen to, so an eavesdropper reads it too.',
  'To stop that, the sender and the receiver share a key: a secret number that nobody else knows.',
  'A cipher uses the key to encrypt the message. The result, the ciphertext, is all that the eavesdropper gets.',
  'The receiver decrypts the ciphertext with the same key, and reads the message. The eavesdropper cannot.',
];
const [SHARING, ENCRYPTING, DECRYPTING] = [1, 2, 3];

const Y = { text: 72, machine: 168, bottom: 228, network: 276, eavesdropper: 338 };
const BOX_HEIGHT = 52;
const MARGIN = 10;

interface PartyProps {
  x: number;
  y: number;
  width: number;
  height: number;
  name: string;
  tone: Tone;
  /** What the party reads, if anything yet. */
  text: string | undefined;
}

function Party({ name, tone, text, ...card }: PartyProps): ReactNode {
  const { label, narrow } = useByteLayout();
  return (
    <g transform={`translate(${card.x} ${card.y})`}>
      <rect className="group" width={card.width} height={card.height} rx={12} />
      <circle className="solid" cx={36} cy={24} r={11} />
      <path className="solid" d="M16 58a20 20 0 0 1 40 0z" />
      <text className="strong" x={68} y={38} fontSize={label + 3}>
        {name}
      </text>
      <g data-row={name}>
        <ValueBox
          x={MARGIN}
          y={Y.text}
          width={card.width - 2 * MARGIN}
          height={BOX_HEIGHT}
          tone={tone}
          size={narrow ? 21 : 29}
        >
          {text}
        </ValueBox>
      </g>
    </g>
  );
}

function Key({ right, y }: { right: number; y: number }): ReactNode {
  const { label } = useByteLayout();
  return (
    <g className="tone-block" transform={`translate(${right - 104} ${y})`}>
      <rect className="part" y={-21} width={104} height={42} rx={21} />
      <circle className="wire" cx={21} r={8} />
      <path className="wire" d="M29 0h21v9m-8-9v7" />
      <text className="strong" x={56} fontSize={label - 2}>
        key
      </text>
    </g>
  );
}

interface Readings {
  sender: string;
  network: string;
  receiver: string | undefined;
}

function Parties({ stage, readings }: { stage: number; readings: Readings }): ReactNode {
  const { width, narrow, note } = useByteLayout();
  const card = narrow ? 300 : 420;
  const [left, middle, right] = [2, (width - card) / 2, width - card - 2];
  const [down, up] = [left + 70, right + card - 70];
  const encrypted = stage >= ENCRYPTING;
  const tone = encrypted ? 'tone-output' : 'tone-ink';
  const below = Y.text + BOX_HEIGHT + 2;
  const ends = [
    { x: left, name: 'Sender', text: readings.sender, work: encrypted && 'Encrypt', wire: down },
    {
      x: right,
      name: 'Receiver',
      text: readings.receiver,
      work: stage >= DECRYPTING && 'Decrypt',
      wire: up,
    },
  ];
  return (
    <>
      {ends.map(({ x, name, text }) => (
        <Party
          key={name}
          {...{ x, name, text }}
          y={2}
          width={card}
          height={Y.bottom}
          tone="tone-ink"
        />
      ))}
      <Party
        name="Eavesdropper"
        x={middle}
        y={Y.eavesdropper}
        width={card}
        height={138}
        tone={encrypted ? 'tone-output' : 'tone-accent'}
        text={readings.network}
      />
      <Wire
        tone="tone-ink"
        points={[
          [down, below],
          [down, Y.network],
          [up, Y.network],
          [up, below + 2],
        ]}
      />
      <Wire
        tone="tone-accent"
        points={[
          [width / 2, Y.network],
          [width / 2, Y.eavesdropper],
        ]}
      />
      <Junction x={width / 2} y={Y.network} tone="tone-accent" />
      <text
        className={`toned strong ${tone}`}
        x={width / 2}
        y={Y.network - 22}
        textAnchor="middle"
        fontSize={note + 2}
      >
        {encrypted ? 'The network carries the ciphertext' : 'The network carries the message'}
      </text>
      {ends.map(({ x, name, work, wire }) => (
        <g key={name}>
          {work && (
            <Machine x={wire - 60} y={Y.machine - 10} width={120} height={BOX_HEIGHT}>
              {work}
            </Machine>
          )}
          {stage >= SHARING && (
            <Key right={x === left ? wire + 196 : wire - 92} y={Y.machine + 16} />
          )}
          {work && (
            <Wire
              tone="tone-block"
              points={[92, 60].map((gap) => [wire + (x === left ? gap : -gap), Y.machine + 16])}
            />
          )}
        </g>
      ))}
    </>
  );
}

function slideAt(stage: number, { first, received }: SceneContext): Slide {
  const sender = excerptOf(first.message, COLUMNS);
  // Random bytes can spell rare characters, which few fonts have.
  const ascii = first.ciphertext.map((byte) => (byte < 0x80 ? byte : 0));
  const network = stage >= ENCRYPTING ? excerptOf(ascii, COLUMNS) : sender;
  const decrypted = stage >= DECRYPTING ? excerptOf(received.ciphertext, COLUMNS) : undefined;
  const receiver = stage >= ENCRYPTING ? decrypted : sender;
  return {
    heading: HEADINGS[stage] ?? '',
    rows: [],
    drawing: <Parties stage={stage} readings={{ sender, network, receiver }} />,
    description: `The sender writes “${sender}”, and the eavesdropper reads “${network}”.${receiver === undefined ? '' : ` The receiver reads “${receiver}”.`}`,
  };
}

export const purpose: Scene = {
  title: 'What a cipher is for',
  fields: ['text'],
  slides: HEADINGS.map((_, stage) => (context) => slideAt(stage, context)),
};
