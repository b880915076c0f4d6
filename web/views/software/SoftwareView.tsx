import { useCallback, useState } from 'react';
import type { ReactNode } from 'react';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { useParams } from '../../ui/params.ts';
import { SceneBody, SceneChoice } from '../../ui/scenes.tsx';
import { Transport } from '../../ui/Transport.tsx';
import type { Direction, Jump } from '../../ui/Transport.tsx';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { usePlayback } from '../../ui/usePlayback.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { InputsFrame } from '../../hardware/inputs/InputsFrame.tsx';
import { CountingRules } from './CountingRules.tsx';
import { click, frameOf, moveTo, sceneBeside, SCENES, settingsOf } from './deck.ts';
import { Panels } from './drawing/Panels.tsx';
import { Prose } from './drawing/type.tsx';
import { Lab } from '../../core/software/lab.ts';
import { PARAMS, SCENE_IDS, SPEEDS } from './params.ts';
import type { Params, SceneId } from './params.ts';
import './software.css';

export function SoftwareView(): ReactNode {
  const [params, set] = useParams(PARAMS);
  const viewStimulus = useStimulus(BLOCK_BYTES);
  const { stimulus } = viewStimulus;
  const [progress, setProgress] = useState<{ params: Params; runs: number }>();
  const shown = useLatest(
    useCallback(
      async (isWanted: () => boolean) => {
        const lab = new Lab(isWanted, (runs) => setProgress({ params, runs }));
        const stage = { settings: settingsOf(params), stimulus, lab, change: set };
        return { params, slide: await SCENES[params.scene].prepare(stage) };
      },
      [params, stimulus, set],
    ),
  );
  const scene = SCENES[params.scene];
  const [position, last] = [frameOf(params), scene.lastFrame(params)];
  const playback = usePlayback({
    position,
    first: 0,
    last,
    speed: params.speed,
    onSeek: (at) => set(moveTo(params, params.scene, at)),
  });

  const running =
    progress?.params === params &&
    `Run ${formatNumber(progress.runs)} of ${formatNumber(settingsOf(params).runs)}…`;

  function open(id: SceneId | undefined): void {
    playback.seek(position);
    if (id) set(moveTo(params, id, 0), 'push');
  }
  function step(direction: Direction): void {
    playback.seek(position);
    set(click(params, direction));
  }
  const jumps: Jump[] = [{ label: 'Scene', go: (way) => open(sceneBeside(params, way)) }];
  const shortcut = scene.shortcut?.(params);
  if (shortcut) {
    const { unit, frames } = shortcut;
    jumps.push({ label: unit, go: (way) => playback.seek(position + way * frames) });
  }

  return (
    <InputsFrame
      heading={<Prose>{shown?.slide.heading ?? 'The same cryptography in software'}</Prose>}
      playing={playback.playing}
      {...(scene.hasStimulus && { stimulus: viewStimulus })}
      actions={<SceneChoice ids={SCENE_IDS} scenes={SCENES} value={params.scene} onChange={open} />}
      transport={
        <Transport
          playback={playback}
          unit="Frame"
          readout={shown?.slide.readout ?? `Frame ${position + 1} of ${last + 1}`}
          jumps={jumps}
          speeds={SPEEDS}
          onSpeed={(chosen) => set({ speed: SPEEDS.find((speed) => speed === chosen) ?? 1 })}
          onStep={step}
        />
      }
    >
      {shown ? (
        <SceneBody
          className="software"
          busy={shown.params !== params}
          controls={shown.slide.controls}
          aside={<CountingRules />}
          provenance={shown.slide.provenance}
        >
          <Panels
            key={shown.params.scene}
            name={SCENES[shown.params.scene].title}
            slide={shown.slide}
          />
          {shown.params !== params && <p className="software-running">{running || 'Running…'}</p>}
        </SceneBody>
      ) : (
        <Loading>{running || undefined}</Loading>
      )}
    </InputsFrame>
  );
}
