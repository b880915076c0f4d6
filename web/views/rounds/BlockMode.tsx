import { useCallback, useMemo } from 'react';
import type { ReactNode } from 'react';
import { browserEngine } from '../../core/simulation/browser.ts';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { Choice } from '../../ui/Choice.tsx';
import { useParams } from '../../ui/params.ts';
import { Transport } from '../../ui/Transport.tsx';
import type { Direction } from '../../ui/Transport.tsx';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import type { ViewStimulus } from '../../hardware/inputs/useStimulus.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { InputsFrame } from '../../hardware/inputs/InputsFrame.tsx';
import { ModeChoice, RoundsChoice } from './controls.tsx';
import { EndingScene } from './EndingScene.tsx';
import { isEnding, summarisedAt, timelineOf } from './frames.ts';
import { useLayout } from './layout.ts';
import { PARAMS } from './params.ts';
import type { Stride } from './params.ts';
import { Scene } from './Scene.tsx';
import { narrate } from './sentences.ts';
import type { TracedBlock } from './sentences.ts';
import { StateScene } from './StateScene.tsx';
import { useCursor } from './useCursor.ts';
import { item } from './stateWords.ts';
import { nextStop } from '../../ui/nextStop.ts';

const STRIDE_NAMES = [
  ['operation', 'By operation'],
  ['quarter', 'By quarter'],
  ['round', 'By round'],
] as const;

function BlockPlayer({
  block,
  stimulus,
}: {
  block: TracedBlock;
  stimulus: ViewStimulus;
}): ReactNode {
  const [{ step, detail }, set] = useParams(PARAMS);
  const layout = useLayout();
  const timeline = useMemo(() => timelineOf(block.trace), [block]);
  const { at, ...cursor } = useCursor(timeline.stops[step]);
  const { playback } = cursor;
  const frame = item(timeline.frames, at);
  const summarised = summarisedAt(timeline, at, step);
  const { heading, readout, description } = narrate(block, frame, summarised);

  const moveBy = (stride: Stride) => (direction: Direction) => {
    playback.seek(playback.position);
    set({ at: nextStop(timeline.stops[stride], at, direction) ?? at });
  };

  return (
    <InputsFrame
      heading={heading}
      playing={playback.playing}
      stimulus={stimulus}
      actions={
        <>
          <Choice
            label="Step size"
            value={step}
            options={STRIDE_NAMES}
            onChange={(chosen) => set({ step: chosen })}
          />
          <RoundsChoice />
          <ModeChoice />
        </>
      }
      transport={
        <Transport
          {...cursor}
          unit="Step"
          readout={readout}
          onStep={moveBy(step)}
          jumps={[
            { label: 'Quarter', go: moveBy('quarter') },
            { label: 'Round', go: moveBy('round') },
          ]}
        />
      }
    >
      <Scene
        name="Block function"
        heading={heading}
        description={description}
        layout={layout}
        playback={playback}
      >
        {isEnding(frame) ? (
          <EndingScene
            ending={frame.kind}
            layout={layout}
            block={block}
            detail={detail}
            onDetail={(word) => set({ detail: word })}
          />
        ) : (
          <StateScene
            layout={layout}
            stimulus={stimulus.stimulus}
            block={block}
            frame={frame}
            summarised={summarised}
            still={playback.motionMs === 0}
          />
        )}
      </Scene>
    </InputsFrame>
  );
}

/** One block, from the input state to the ciphertext. */
export function BlockMode(): ReactNode {
  const [{ rounds }] = useParams(PARAMS);
  const viewStimulus = useStimulus(BLOCK_BYTES);
  const { stimulus } = viewStimulus;
  const block = useLatest(
    useCallback(async (): Promise<TracedBlock> => {
      const engine = await browserEngine();
      const message = stimulus.message.slice(0, BLOCK_BYTES);
      const [trace, ciphertext] = await Promise.all([
        engine.traceBlock(stimulus, rounds),
        engine.referenceEncrypt({ ...stimulus, message }, rounds),
      ]);
      return { trace, rounds, message, ciphertext, messageLength: stimulus.message.length };
    }, [stimulus, rounds]),
  );
  if (!block) return <InputsFrame heading="Computing the block…">{null}</InputsFrame>;
  return <BlockPlayer block={block} stimulus={viewStimulus} />;
}
