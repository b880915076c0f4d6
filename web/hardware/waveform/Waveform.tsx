import { memo, useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Frame } from '../../core/simulation/samples.ts';
import { Figure } from '../../ui/Figure.tsx';
import { Label } from '../../ui/glyphs.tsx';
import { useSignalLink } from '../sourceLink.ts';
import { axisHeight, CycleAxis, CycleCursor, cycleScale } from './CycleChart.tsx';
import type { CycleScale } from './CycleChart.tsx';
import type { CycleWindow } from './cycleWindow.ts';

const MONO_ADVANCE = 0.605;
const LONGEST_NAME = 20;

interface Stretch {
  hex: string;
  first: number;
  end: number;
}

function stretches(frames: Frame[], signal: string): Stretch[] {
  const found: Stretch[] = [];
  for (const frame of frames) {
    const [hex, open] = [frame.hex(signal), found.at(-1)];
    if (open?.hex === hex) open.end++;
    else found.push({ hex, first: frame.cycle, end: frame.cycle + 1 });
  }
  return found;
}

/** Shortens to the end of a name or a value, where it differs from its neighbours. */
function tail(text: string, room: number): string {
  if (text.length <= room) return text;
  return room < 3 ? '' : `…${text.slice(1 - room)}`;
}

interface TraceProps {
  frames: Frame[];
  signal: string;
  /** The main clock is high whenever it is sampled, and falls halfway through each cycle. */
  isClock: boolean;
  scale: CycleScale;
  half: number;
  labelSize: number;
}

const Trace = memo(function Trace({
  frames,
  signal,
  isClock,
  scale,
  half,
  labelSize,
}: TraceProps): ReactNode {
  const [start] = frames;
  if (!start) return null;
  const values = stretches(frames, signal);
  if (start.width(signal) === 1) {
    const steps = isClock
      ? frames.map(({ cycle }) => `V${-half}H${scale(cycle + 0.5)}V${half}H${scale(cycle + 1)}`)
      : values.map(({ hex, end }) => `V${hex === '1' ? -half : half}H${scale(end)}`);
    // Shading under a high level keeps it from being read as the low level of the row above.
    const highs = isClock ? [] : values.filter(({ hex }) => hex === '1');
    const shading = highs.map(
      ({ first, end }) => `M${scale(first)} ${half}V${-half}H${scale(end)}V${half}z`,
    );
    return (
      <>
        <path className="high" d={shading.join('')} />
        <path
          className="trace"
          d={`M${scale(start.cycle)} ${start.isHigh(signal) ? -half : half}${steps.join('')}`}
        />
      </>
    );
  }
  const words = values.map(({ hex, first, end }) => {
    const [left, right] = [scale(first), scale(end)];
    const point = Math.min(4, (right - left) / 2);
    return {
      outline: `M${left} 0l${point} ${-half}H${right - point}L${right} 0l${-point} ${half}H${left + point}z`,
      x: (left + right) / 2,
      text: tail(hex, Math.floor((right - left - 5) / (labelSize * MONO_ADVANCE))),
    };
  });
  // Keyed by place, so that a new page reuses the last one's elements.
  return (
    <>
      <path className="trace bus" d={words.map(({ outline }) => outline).join('')} />
      {words
        .filter(({ text }) => text)
        .map(({ x, text }, place) => (
          <Label key={place} className="mono" x={x}>
            {text}
          </Label>
        ))}
    </>
  );
});

/** A signal's name, which links to its declaration. */
const Name = memo(function Name({
  designId,
  signal,
  text,
  left,
  pitch,
}: Record<'designId' | 'signal' | 'text', string> & Record<'left' | 'pitch', number>): ReactNode {
  const signalLink = useSignalLink();
  return (
    <>
      <Label className="mono linked" x={left - 10} textAnchor="end">
        {text}
      </Label>
      <a href={signalLink(designId, signal)} aria-label={`Source of ${signal}`}>
        <rect className="target" x={2} y={-pitch / 2} width={left - 7} height={pitch} rx={4} />
      </a>
    </>
  );
});

interface WaveformProps {
  designId: string;
  clock: string;
  signals: string[];
  frames: Frame[];
  window: CycleWindow;
  cycle: number;
  width: number;
  labelSize: number;
  onSeek: (cycle: number) => void;
}

export function Waveform({
  designId,
  clock,
  signals,
  frames,
  window,
  cycle,
  width,
  labelSize,
  onSeek,
}: WaveformProps): ReactNode {
  const nameRoom = Math.min(
    width < 600 ? 10 : LONGEST_NAME,
    Math.max(0, ...signals.map(({ length }) => length)),
  );
  const left = nameRoom * labelSize * MONO_ADVANCE + 14;
  const scale = useMemo(() => cycleScale(window, left, width - 2), [window, left, width]);
  const top = axisHeight(labelSize);
  const pitch = labelSize + 6 + (labelSize < 18 ? 3 : 0);
  const height = top + signals.length * pitch + 2;
  function describe(): string {
    const now = frames.find((frame) => frame.cycle === cycle);
    return now
      ? `In cycle ${cycle}: ${signals.map((signal) => `${signal} is ${now.hex(signal)}`).join(', ')}.`
      : '';
  }

  return (
    <div style={{ height }}>
      <Figure
        name="Waveform"
        caption={`${designId}: signals in hex, simulated.`}
        description={describe}
        width={width}
        height={height}
      >
        <CycleAxis scale={scale} height={height} labelSize={labelSize} />
        {signals.map((signal, row) => (
          <g
            key={signal}
            fontSize={labelSize}
            transform={`translate(0 ${top + (row + 0.5) * pitch})`}
            data-signal={signal}
          >
            <Name {...{ designId, signal, left, pitch }} text={tail(signal, nameRoom)} />
            <Trace
              frames={frames}
              signal={signal}
              isClock={signal === clock}
              scale={scale}
              half={pitch / 2 - 2}
              labelSize={labelSize}
            />
          </g>
        ))}
        <CycleCursor
          scale={scale}
          cycle={cycle}
          top={top - 1}
          bottom={height - 1}
          onSeek={onSeek}
        />
      </Figure>
    </div>
  );
}
