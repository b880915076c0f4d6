import { RotateCw, Square } from 'lucide-react';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { PlotBox } from '../../ui/plots/PlotBox.tsx';
import { formatNumber } from '../../core/text/numbers.ts';
import { useDisplay } from '../../ui/display.ts';
import { openScene, useSceneParams } from '../../ui/deck/scenes.ts';
import { SceneChoice } from '../../ui/deck/SceneChoice.tsx';
import { Transport } from '../../ui/Transport.tsx';
import type { Direction } from '../../ui/Transport.tsx';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import { usePlayback } from '../../ui/usePlayback.ts';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { checkpointsOf } from '../../core/attack/conditions.ts';
import { CorrelationPlot } from './CorrelationPlot.tsx';
import { COMMON_PARAMS, DECK, LAST_FRAME } from './introduction/deck.ts';
import { KeyFigure } from './KeyFigure.tsx';
import { ATTACK_PARAMS, SPEEDS } from './params.ts';
import { RankPlot } from './RankPlot.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { SettingsMenu } from './SettingsMenu.tsx';
import { trialOf, TRIALS } from '../../core/attack/trials.ts';
import { useAttacks } from './useAttacks.ts';
import type { Attacks } from './useAttacks.ts';
import { sentenceOf } from './captions.ts';
import './attack.css';

/** With less, the labels of neighbouring attacks touch. */
const SCOREBOARD_HEIGHT = 500;

function Progress({ progress, stopped, setStopped }: Attacks): ReactNode {
  return (
    progress < 1 && (
      <>
        <progress className="attack-progress" aria-label="Attacks" value={progress} />
        <button type="button" onClick={() => setStopped(!stopped)}>
          {stopped ? <RotateCw /> : <Square fill="currentColor" />} {stopped ? 'Resume' : 'Stop'}
        </button>
      </>
    )
  );
}

/** Every attack on every design, as traces are added. */
export function WholeKey(): ReactNode {
  const [{ target, noise, traces: budget, seed, at, speed }, set] = useSceneParams(
    'key',
    ATTACK_PARAMS,
  );
  const { key } = useStimulus(0).stimulus;
  const { labelSize } = useDisplay();
  const conditions = useMemo(() => ({ key, noise, seed, budget }), [key, noise, seed, budget]);
  const attacks = useAttacks(conditions);
  const checkpoints = checkpointsOf(budget);

  const trial = trialOf(target);
  const place = TRIALS.indexOf(trial);
  const reached = attacks.attempts[place]?.scores.length ?? 0;
  const attempts = attacks.attempts.map((attempt) => ({
    ...attempt,
    scores: attempt.scores.filter(({ traces }) => traces <= at),
  }));
  const shown = attempts[place] ?? { trial, scores: [] };
  const position = shown.scores.length;
  const growing = reached < checkpoints.length && !attacks.stopped;
  const playback = usePlayback({
    position,
    first: 0,
    last: reached,
    growing,
    speed,
    onSeek: (step) =>
      set({
        at: step === checkpoints.length ? ATTACK_PARAMS.at.fallback : (checkpoints[step - 1] ?? 0),
      }),
  });

  function changeAttack(direction: Direction): void {
    const next = TRIALS[place + direction];
    if (next) set({ target: next.id }, 'push');
  }

  /** A clicker has only these two keys, so past the last trace it goes on to the next attack, and before the first to the last scene. */
  function step(direction: Direction): void {
    if (direction > 0 && position === checkpoints.length) changeAttack(direction);
    else if (direction < 0 && place === 0 && at === 0) openScene(LAST_FRAME, COMMON_PARAMS);
    else playback.seek(position + direction);
  }

  const Detail = trial.method === 'annealing' ? CorrelationPlot : RankPlot;
  return (
    <ViewFrame
      heading={sentenceOf(shown, conditions)}
      playing={playback.playing || (growing && position === reached)}
      actions={
        <>
          <Progress {...attacks} />
          <span className="provenance">simulated</span>
          <SceneChoice
            deck={DECK}
            scene="key"
            onChange={(scene) => openScene({ scene }, COMMON_PARAMS)}
          />
          <SettingsMenu {...{ target, conditions, set }} />
        </>
      }
      transport={
        <Transport
          playback={playback}
          unit="Traces"
          readout={`${formatNumber(checkpoints[position - 1] ?? 0)} of ${formatNumber(budget)} traces`}
          jumps={[{ label: 'Attack', go: changeAttack }]}
          speeds={SPEEDS}
          onSpeed={(chosen) => set({ speed: chosen })}
          onStep={step}
        />
      }
    >
      <div className="attack-columns">
        <div className="attack-detail">
          <PlotBox minHeight={16 * labelSize}>
            {(size) => <KeyFigure {...size} {...shown} conditions={conditions} />}
          </PlotBox>
          <PlotBox minHeight={13 * labelSize}>
            {(size) => <Detail {...size} {...shown} conditions={conditions} />}
          </PlotBox>
        </div>
        <PlotBox minHeight={Math.max(31 * labelSize, SCOREBOARD_HEIGHT)}>
          {(size) => (
            <Scoreboard
              {...{ ...size, attempts, conditions }}
              selected={trial}
              onSelect={({ id }) => set({ target: id }, 'push')}
            />
          )}
        </PlotBox>
      </div>
    </ViewFrame>
  );
}
