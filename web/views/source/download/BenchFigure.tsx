import type { ReactNode } from 'react';
import type { Design } from '../../../core/design.ts';
import { Figure } from '../../../ui/Figure.tsx';
import { Label, Wire } from '../../../ui/glyphs.tsx';
import type { Tone } from '../../../ui/glyphs.tsx';
import type { Board } from '../../../core/bundle/boards.ts';
import { describeClock } from '../../../core/bundle/clock.ts';
import type { Clock } from '../../../core/bundle/clock.ts';
import { takesMessages } from '../../../core/bundle/contents.ts';
import { ARM_DELAY_US, SETTLE_DELAY_US } from '../../../core/bundle/settings.ts';

const WIDTH = 1240;
const HEIGHT = 310;
const CHIP = { x: 290, y: 4, width: 660, height: 158 };
const ROW_Y = 98;
const BOX_HEIGHT = 72;
const STEPS = { x: 150, y: 222, height: 36 };
const TRIGGER = { low: 300, high: 272 };

interface PartProps {
  x: number;
  width: number;
  title: string;
  detail: string;
  tone?: Tone;
}

function Part({ x, width, title, detail, tone = 'tone-ink' }: PartProps): ReactNode {
  return (
    <g className={tone}>
      <rect
        className="part"
        x={x}
        y={ROW_Y - BOX_HEIGHT / 2}
        width={width}
        height={BOX_HEIGHT}
        rx={8}
      />
      <Label className="strong" x={x + width / 2} y={ROW_Y - 13}>
        {title}
      </Label>
      <Label x={x + width / 2} y={ROW_Y + 13}>
        {detail}
      </Label>
    </g>
  );
}

/** A wire each way between two parts. */
function Exchange({ left, right }: { left: number; right: number }): ReactNode {
  return (
    <>
      <Wire
        points={[
          [left, ROW_Y - 12],
          [right, ROW_Y - 12],
        ]}
      />
      <Wire
        points={[
          [right, ROW_Y + 12],
          [left, ROW_Y + 12],
        ]}
      />
    </>
  );
}

function repetitionSteps(design: Design): { text: string; width: number; tone?: Tone }[] {
  if (takesMessages(design))
    return [
      { text: 'receive the inputs', width: 190 },
      { text: design.protection ? 'load seed and key' : 'load the key', width: 190 },
      { text: `wait ${ARM_DELAY_US / 1000} ms`, width: 150 },
      { text: 'encrypt the whole message', width: 280, tone: 'tone-accent' },
      { text: `wait ${SETTLE_DELAY_US / 1000} ms`, width: 120 },
      { text: 'send the result', width: 158 },
    ];
  const firstBytes = design.protocol.wordBits / 8;
  return [
    { text: 'key, nonce, counter', width: 200 },
    { text: `wait ${ARM_DELAY_US / 1000} ms`, width: 180 },
    { text: `encrypt ${firstBytes} bytes`, width: 220, tone: 'tone-accent' },
    { text: `wait ${SETTLE_DELAY_US / 1000} ms`, width: 130 },
    {
      text: firstBytes < 64 ? `the other ${64 - firstBytes} bytes` : 'read the result',
      width: 200,
    },
    { text: 'send the label', width: 158 },
  ];
}

function Repetition({ design }: { design: Design }): ReactNode {
  const steps = repetitionSteps(design);
  const startOf = (step: number): number =>
    steps.slice(0, step).reduce((x, { width }) => x + width, STEPS.x);
  const triggered = steps.findIndex(({ tone }) => tone);
  const middle = STEPS.y + STEPS.height / 2;
  return (
    <>
      <text x={2} y={middle} className="strong">
        For each trace
      </text>
      {steps.map(({ text, width, tone }, step) => (
        <g key={text} className={tone}>
          <rect
            className={tone ? 'cell marked' : 'cell'}
            {...STEPS}
            x={startOf(step)}
            width={width - 4}
            rx={5}
          />
          <Label x={startOf(step) + width / 2 - 2} y={middle} className={tone && 'strong'}>
            {text}
          </Label>
        </g>
      ))}
      <text x={2} y={TRIGGER.low - 12}>
        trigger
      </text>
      <path
        className="wire tone-accent"
        d={`M${STEPS.x} ${TRIGGER.low}H${startOf(triggered)}V${TRIGGER.high}H${startOf(triggered + 1) - 4}V${TRIGGER.low}H${WIDTH - 6}`}
      />
      <Label className="soft" x={WIDTH - 6} y={TRIGGER.low - 18} textAnchor="end">
        not to scale
      </Label>
    </>
  );
}

interface BenchFigureProps {
  design: Design;
  board: Board;
  clock: Clock;
}

/** What the bitstream holds, and what it does for each trace of a capture. */
export function BenchFigure({ design, board, clock }: BenchFigureProps): ReactNode {
  const steps = repetitionSteps(design).map(({ text, tone }) =>
    tone ? `${text} with the trigger high` : text,
  );
  const hostChooses = takesMessages(design);
  return (
    <Figure
      wide
      name="Measurement bench"
      caption={`The measurement top around ${design.id}, on the ${board.title}. It has not run on a board.`}
      description={`A computer drives the board's sequencer over a UART, and an adapter joins that to ${design.id}. A trigger on ${board.trigger} starts the oscilloscope. For each trace: ${steps.join('; ')}.`}
      width={WIDTH}
      height={HEIGHT}
    >
      <rect className="group" {...CHIP} rx={10} />
      <text x={CHIP.x + 20} y={CHIP.y + 27}>
        <tspan className="strong">{board.title}</tspan> at {describeClock(clock)}
      </text>
      <Part
        x={2}
        width={190}
        title="capture.py"
        detail={hostChooses ? 'fixed or random' : 'checks and labels'}
      />
      <Exchange left={192} right={310} />
      <Label x={241} y={ROW_Y - 34}>
        UART
      </Label>
      <Part
        x={310}
        width={160}
        title="sequencer"
        detail={hostChooses ? 'one message' : 'fixed or random'}
      />
      <Exchange left={470} right={510} />
      <Part x={510} width={140} title="adapter" detail={`${design.protocol.wordBits}-bit port`} />
      <Exchange left={650} right={690} />
      <Part x={690} width={240} title={design.id} detail="the cipher" tone="tone-block" />
      <Part x={1048} width={190} title="oscilloscope" detail="saves the traces" />
      <path className="wire" strokeDasharray="2 8" strokeLinecap="round" d={`M936 ${ROW_Y}H1044`} />
      <Label x={999} y={ROW_Y - 22}>
        probe
      </Label>
      <Wire
        tone="tone-accent"
        points={[
          [390, ROW_Y + BOX_HEIGHT / 2],
          [390, 188],
          [1143, 188],
          [1143, ROW_Y + BOX_HEIGHT / 2],
        ]}
      />
      <Label x={378} y={184} textAnchor="end">
        trigger, on {board.trigger}
      </Label>
      <Repetition design={design} />
    </Figure>
  );
}
