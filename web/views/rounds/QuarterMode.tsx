import { useCallback } from 'react';
import type { ReactNode } from 'react';
import type { QuarterTrace } from '../../../build/engine/engine.js';
import { browserEngine } from '../../core/simulation/browser.ts';
import { wordHex } from '../../core/text/hex.ts';
import { useParams } from '../../ui/params.ts';
import { Transport } from '../../ui/Transport.tsx';
import { useLatest } from '../../ui/useLatest.ts';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { ModeChoice } from './controls.tsx';
import { useLayout } from './layout.ts';
import { PARAMS } from './params.ts';
import { QuarterScene } from './QuarterScene.tsx';
import { Scene } from './Scene.tsx';
import { useCursor } from './useCursor.ts';
import { range } from '../../core/range.ts';
import {
  describeWorking,
  item,
  listWords,
  operationPhrase,
  OPERATIONS_PER_QUARTER,
} from './stateWords.ts';
import { WordsForm } from './WordsForm.tsx';

const STOPS = range(OPERATIONS_PER_QUARTER + 1);

function headingOf({ workings, states }: QuarterTrace, done: number): string {
  const working = workings[done - 1];
  if (!working) return 'A quarter round mixes four words with only additions, XORs and rotations.';
  const phrase = operationPhrase(working);
  return done < workings.length
    ? `Operation ${done}: ${phrase}, which gives ${wordHex(working.result)}.`
    : `Last, ${phrase}: the result is ${listWords(item(states, done))}.`;
}

/** One quarter round by itself, on any four words. */
export function QuarterMode(): ReactNode {
  const [{ words }, set] = useParams(PARAMS);
  const layout = useLayout();
  const { at, ...cursor } = useCursor(STOPS);
  // A string for the dependency list, because `words` is a new array after every step.
  const inputs = JSON.stringify(words);
  const trace = useLatest(
    useCallback(
      async () => (await browserEngine()).traceQuarter(JSON.parse(inputs) as number[]),
      [inputs],
    ),
  );
  if (!trace) return <ViewFrame heading="Computing the quarter round…">{null}</ViewFrame>;

  const heading = headingOf(trace, at);
  const working = trace.workings[at - 1];
  return (
    <ViewFrame
      heading={heading}
      playing={cursor.playback.playing}
      actions={
        <>
          <ModeChoice />
          <WordsForm words={words} onChange={(edited) => set({ words: edited })} />
        </>
      }
      transport={
        <Transport
          {...cursor}
          unit="Operation"
          readout={`Operation ${at} of ${OPERATIONS_PER_QUARTER}`}
        />
      }
    >
      <Scene
        name="Quarter round"
        heading={heading}
        description={`${working ? describeWorking(working) : ''} The words a, b, c and d are ${listWords(item(trace.states, at))}.`}
        layout={layout}
        playback={cursor.playback}
      >
        <QuarterScene layout={layout} trace={trace} done={at} />
      </Scene>
    </ViewFrame>
  );
}
