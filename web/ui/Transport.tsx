import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../core/text/numbers.ts';
import { whileScrubbing } from './address.ts';
import { memoByValue } from './memoByValue.ts';
import { SteadyText } from './SteadyText.tsx';
import { StepButton } from './StepButton.tsx';
import { useKeys } from './useKeys.ts';
import type { Playback } from './usePlayback.ts';
import { useStableHandler } from './useStableHandler.ts';

/** While playing, the slider moves only as often as can be seen. */
const SLIDER_STOPS = 1000;

export type Direction = 1 | -1;

export interface Jump {
  /** Such as “Round”. */
  label: string;
  go: (direction: Direction) => void;
}

interface TransportProps {
  playback: Playback;
  /** What the scrubber moves through, such as “Cycle”. */
  unit: string;
  /** The position in words. */
  readout: ReactNode;
  /** Shift with an arrow makes the first; `[` and `]` make the second. */
  jumps?: readonly Jump[];
  speeds: readonly number[];
  /** The unit of a position, if it is not plainly a step. */
  speedUnit?: string;
  onSpeed: (speed: number) => void;
  /** Replaces a move by one position: to reveal an answer first, or to take a larger step. */
  onStep?: (direction: Direction) => void;
}

interface ButtonsProps {
  playing: boolean;
  /** Their labels. */
  jumps: string[];
  onToggle: () => void;
  onStep: (direction: Direction) => void;
  onJump: (jump: number, direction: Direction) => void;
}

const Buttons = memoByValue(function Buttons({
  playing,
  jumps,
  onToggle,
  onStep,
  onJump,
}: ButtonsProps): ReactNode {
  return (
    <>
      <div className="cluster">
        <StepButton way="back" onStep={() => onStep(-1)} />
        <button
          type="button"
          className="icon primary play"
          aria-label={playing ? 'Pause' : 'Play'}
          title="Play or pause (Space)"
          onClick={onToggle}
        >
          {playing ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
        </button>
        <StepButton way="forward" onStep={() => onStep(1)} />
      </div>
      {jumps.map((label, jump) => (
        <div key={label} className="cluster jump">
          <button
            type="button"
            className="icon quiet"
            aria-label={`Previous ${label.toLowerCase()}`}
            onClick={() => onJump(jump, -1)}
          >
            <ChevronLeft />
          </button>
          {label}
          <button
            type="button"
            className="icon quiet"
            aria-label={`Next ${label.toLowerCase()}`}
            onClick={() => onJump(jump, 1)}
          >
            <ChevronRight />
          </button>
        </div>
      ))}
    </>
  );
});

const Slider = memoByValue(function Slider({
  unit,
  first,
  last,
  position,
  onSeek,
}: Pick<Playback, 'first' | 'last' | 'position' | 'onSeek'> & { unit: string }): ReactNode {
  return (
    <input
      className="scrub"
      type="range"
      data-transport-slider
      aria-label={unit}
      min={first}
      max={last}
      value={position}
      onChange={({ target }) => whileScrubbing(() => onSeek(target.valueAsNumber))}
    />
  );
});

const SpeedChoice = memoByValue(function SpeedChoice({
  speed,
  speeds,
  speedUnit,
  onSpeed,
}: Pick<TransportProps, 'speeds' | 'speedUnit' | 'onSpeed'> & { speed: number }): ReactNode {
  return (
    <select
      aria-label="Speed"
      value={speed}
      onChange={({ target }) => onSpeed(Number(target.value))}
    >
      {speeds.map((choice) => (
        <option key={choice} value={choice}>
          {formatNumber(choice)}
          {speedUnit && ` ${speedUnit}`}/s
        </option>
      ))}
    </select>
  );
});

/** The one transport bar, and its keys. */
export function Transport({
  playback,
  unit,
  readout,
  jumps = [],
  speeds,
  speedUnit,
  onSpeed,
  onStep,
}: TransportProps): ReactNode {
  const { position, first, last, playing, speed, toggle, seek } = playback;
  const step = onStep ?? ((direction: Direction) => seek(position + direction));
  const [near, far] = jumps;
  const stride = Math.max(1, Math.ceil((last - first) / SLIDER_STOPS));
  useKeys({
    ' ': toggle,
    ArrowRight: () => step(1),
    ArrowLeft: () => step(-1),
    PageDown: () => step(1),
    PageUp: () => step(-1),
    'Shift+ArrowRight': () => near?.go(1),
    'Shift+ArrowLeft': () => near?.go(-1),
    ']': () => far?.go(1),
    '[': () => far?.go(-1),
    Home: () => seek(first),
    End: () => seek(last),
  });

  return (
    <div className="transport" role="group" aria-label="Transport">
      <Buttons
        playing={playing}
        jumps={jumps.map(({ label }) => label)}
        onToggle={useStableHandler(toggle)}
        onStep={useStableHandler(step)}
        onJump={useStableHandler((jump, direction) => jumps[jump]?.go(direction))}
      />
      <Slider
        {...{ unit, first, last }}
        position={playing ? position - ((position - first) % stride) : position}
        onSeek={useStableHandler(seek)}
      />
      <p className="readout" data-testid="readout">
        <SteadyText steady={playing}>{readout}</SteadyText>
      </p>
      <SpeedChoice {...{ speed, speeds, speedUnit }} onSpeed={useStableHandler(onSpeed)} />
    </div>
  );
}
