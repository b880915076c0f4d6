import type { ReactNode } from 'react';
import type { Stimulus } from '../../core/simulation/stimulus.ts';
import { roundKind } from '../../hardware/snapshots/snapshot.ts';
import { laneTone } from '../../ui/glyphs.tsx';
import { BitStrip } from './BitStrip.tsx';
import { Circuit } from './Circuit.tsx';
import type { StateFrame } from './frames.ts';
import { InputLegend } from './InputLegend.tsx';
import { translate } from './layout.ts';
import type { Layout } from './layout.ts';
import type { Stride } from './params.ts';
import { RoundMap } from './RoundMap.tsx';
import { stateBefore } from './sentences.ts';
import type { TracedBlock } from './sentences.ts';
import { StateMatrix } from './StateMatrix.tsx';
import { range } from '../../core/range.ts';
import { item, OPERATIONS_PER_QUARTER } from './stateWords.ts';

interface StateSceneProps {
  layout: Layout;
  stimulus: Stimulus;
  block: TracedBlock;
  frame: StateFrame;
  summarised: Stride;
  /** Whether steps have no motion, as in fast playback. */
  still: boolean;
}

/**
 * The state beside the current quarter round. Every frame renders the same elements, so that words
 * slide instead of being remounted.
 */
export function StateScene({
  layout,
  stimulus,
  block,
  frame,
  summarised,
  still,
}: StateSceneProps): ReactNode {
  const { trace, rounds } = block;
  const index = 'step' in frame ? frame.step : frame.kind === 'start' ? 0 : trace.steps.length - 1;
  const { round, lane, words, working, state, changed } = item(trace.steps, index);
  const quarterStart = index - (index % OPERATIONS_PER_QUARTER);
  const lanes = range(4).map(
    (other) => item(trace.steps, quarterStart + (other - lane) * OPERATIONS_PER_QUARTER).words,
  );
  const before = stateBefore(trace, quarterStart);
  const kind = roundKind(round + 1);
  const operating = frame.kind === 'operation';
  const begun = operating || frame.kind === 'mixed';
  const highlightsLast = operating && summarised === 'operation';
  const target = item(words, working.operation.target);
  const marks = {
    operation: changed.map((_, word) => (word === target ? working.changed : 0)),
    quarter: changed.map((mask, word) => (words.includes(word) ? mask : 0)),
    round: changed,
  };
  const grouping = {
    kind,
    lanes,
    linedUp: kind === 'column' || frame.kind !== 'group',
    lane: operating && summarised !== 'round' ? lane : undefined,
    target: highlightsLast ? target : undefined,
  };

  return (
    <>
      <g transform={translate(layout.state)}>
        <StateMatrix
          state={begun ? state : before}
          changed={operating ? marks[summarised] : undefined}
          grouping={'step' in frame ? grouping : undefined}
          isInput={index === 0 && !begun}
        />
      </g>
      <g transform={translate(layout.circuit)}>
        {frame.kind === 'start' ? (
          <InputLegend stimulus={stimulus} />
        ) : (
          <Circuit
            title={`Quarter round on ${kind} ${lane + 1}`}
            inputs={words.map((word) => item(before, word))}
            workings={trace.steps
              .slice(quarterStart, quarterStart + OPERATIONS_PER_QUARTER)
              .map((step) => step.working)}
            done={begun ? index - quarterStart + 1 : 0}
            highlightsLast={highlightsLast}
            tone={laneTone(lane)}
            narrow={layout.shape === 'narrow'}
          />
        )}
      </g>
      {highlightsLast ? (
        <BitStrip
          key={still ? 'still' : index}
          still={still}
          layout={layout}
          working={working}
          tone={laneTone(lane)}
        />
      ) : (
        <RoundMap layout={layout} rounds={rounds} current={frame.kind === 'start' ? -1 : round} />
      )}
    </>
  );
}
