/** Input shares arriving one after another, and the output toggles that each arrival causes. */
import { useState } from 'react';
import type { PointerEvent, ReactNode } from 'react';
import type { Arrival } from '../../../../build/gadgets/gadgets.js';
import { Hotspot, Label, shareTone, Wire } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import { decimalText, secretText, valueOf } from '../captions.ts';
import { centredBox, Column, Unrevealed, Verdict } from './parts.tsx';
import { Paragraph } from '../../../ui/Paragraph.tsx';
import { Names } from './typesetting.tsx';

const LEFT = 96;
const SLOT = 178;
const RIGHT = LEFT + 4 * SLOT;
const CARD_Y = 84;
const SIGNALS = { top: 142, pitch: 34, height: 22 };
const BARS = { base: 460, unit: 128 };

const slotX = (slot: number): number => LEFT + (slot + 0.5) * SLOT;
const toneOf = (share: string): Tone => shareTone(Number(share.slice(-1)));

interface CardProps {
  share: string;
  slot: number;
  onMove: (slot: number) => void;
}

/** Dragged, or moved by its two buttons. */
function Card({ share, slot, onMove }: CardProps): ReactNode {
  const [dragX, setDragX] = useState<number>();
  function pointerX({ currentTarget, clientX, clientY }: PointerEvent<SVGElement>): number {
    const toFigure = currentTarget.ownerSVGElement?.getScreenCTM()?.inverse();
    const { x } = new DOMPoint(clientX, clientY).matrixTransform(toFigure);
    return Math.max(slotX(0), Math.min(slotX(3), x));
  }
  return (
    <g
      className={`${toneOf(share)} ${dragX === undefined ? 'slides' : ''}`}
      style={{ transform: `translate(${dragX ?? slotX(slot)}px, ${CARD_Y}px)` }}
    >
      <rect className="part" {...centredBox(0, 0, 156, 54)} rx={10} />
      <g
        className="handle"
        data-card={share}
        data-drag
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          setDragX(slotX(slot));
        }}
        onPointerMove={(event) => dragX !== undefined && setDragX(pointerX(event))}
        onPointerUp={(event) =>
          dragX !== undefined && onMove(Math.floor((pointerX(event) - LEFT) / SLOT))
        }
        onLostPointerCapture={() => setDragX(undefined)}
      >
        <Names names={[share]} y={-4} fontSize={32} className="strong" />
        <rect className="target" {...centredBox(0, 0, 72, 54)} />
      </g>
      {[-1, 1].map((side) => (
        <g key={side}>
          <path
            className={slot + side < 0 || slot + side > 3 ? 'wire tone-idle' : 'wire'}
            d={`M${side * 52} -9l${side * 9} 9l${-side * 9} 9`}
          />
          <Hotspot
            label={`Move ${share} ${side < 0 ? 'earlier' : 'later'}`}
            {...centredBox(side * 56, 0, 40, 50)}
            onPress={() => onMove(slot + side)}
          />
        </g>
      ))}
    </g>
  );
}

function Toggles({ x, arrival, scale }: { x: number; arrival: Arrival; scale: number }): ReactNode {
  return (
    <g data-arrival>
      {arrival.toggles.map((mean, value) => (
        <g key={value}>
          <Column
            x={x + (value - 0.5) * 84}
            base={BARS.base}
            width={56}
            height={valueOf(mean) * scale}
            hollow={value === 1}
            tone={arrival.leaks ? 'tone-accent' : 'tone-ink'}
            label={decimalText(mean)}
            fontSize={24}
          />
          <Label x={x + (value - 0.5) * 84} y={BARS.base + 18}>
            {secretText(arrival)} = {value}
          </Label>
        </g>
      ))}
      <Verdict x={x - 40} y={BARS.base + 56} good={!arrival.leaks}>
        {arrival.leaks ? 'leaks' : 'no leak'}
      </Verdict>
    </g>
  );
}

interface TimelineProps {
  /** The shares that arrive at each time step. */
  steps: readonly string[][];
  arrivals: readonly Arrival[] | undefined;
  cleared: boolean;
  onReorder: (order: readonly string[]) => void;
}

export function Timeline({ steps, arrivals, cleared, onReorder }: TimelineProps): ReactNode {
  const order = steps.flat();
  // In a fixed order, so that a moved card keeps the focus.
  const shares = order.toSorted();
  const stepX = steps.map((arriving) =>
    slotX(order.indexOf(arriving[0] ?? '') + (arriving.length - 1) / 2),
  );
  const tallest = Math.max(0.5, ...(arrivals ?? []).flatMap(({ toggles }) => toggles.map(valueOf)));
  function move(share: string, slot: number): void {
    if (slot < 0 || slot >= order.length || order[slot] === share) return;
    onReorder(order.filter((other) => other !== share).toSpliced(slot, 0, share));
  }
  return (
    <>
      <Paragraph x={4} y={CARD_Y - 12} width={80} className="soft">
        drag to reorder
      </Paragraph>
      {stepX.map((x) => (
        <path
          key={x}
          className="guide"
          d={`M${x} ${CARD_Y + 28}V${SIGNALS.top + 4 * SIGNALS.pitch}`}
        />
      ))}
      {shares.map((share, row) => {
        const y = SIGNALS.top + row * SIGNALS.pitch;
        const x = stepX[steps.findIndex((arriving) => arriving.includes(share))] ?? 0;
        const half = SIGNALS.height / 2;
        return (
          <g key={share} className={toneOf(share)}>
            <Names names={[share]} x={LEFT - 28} y={y - 3} />
            <path
              className="wire tone-idle"
              d={
                cleared
                  ? `M${LEFT} ${y + half}H${x - 6}L${x} ${y}`
                  : `M${LEFT} ${y + half}H${x - 6}l6 ${-half}l-6 ${-half}H${LEFT}`
              }
            />
            <path
              className="part"
              d={`M${RIGHT} ${y - half}H${x + 6}l-6 ${half}l6 ${half}H${RIGHT}`}
            />
          </g>
        );
      })}
      <Wire
        points={[
          [LEFT, SIGNALS.top + 4 * SIGNALS.pitch],
          [RIGHT - 48, SIGNALS.top + 4 * SIGNALS.pitch],
        ]}
      />
      <text x={RIGHT} y={SIGNALS.top + 4 * SIGNALS.pitch} textAnchor="end" className="soft">
        time
      </text>
      <Paragraph x={4} y={BARS.base - 70} width={70} className="soft">
        mean output toggles
      </Paragraph>
      <path className="rule" d={`M${LEFT} ${BARS.base}H${RIGHT}`} />
      {stepX.map((x, at) => {
        const arrival = arrivals?.[at];
        return arrival ? (
          <Toggles key={at} x={x} arrival={arrival} scale={BARS.unit / tallest} />
        ) : (
          <Unrevealed key={at} x={x} y={BARS.base - 60} />
        );
      })}
      {shares.map((share) => (
        <Card
          key={share}
          share={share}
          slot={order.indexOf(share)}
          onMove={(slot) => move(share, slot)}
        />
      ))}
    </>
  );
}
