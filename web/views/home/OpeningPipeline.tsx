import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { requireDesign } from '../../core/catalogue.ts';
import { useSimulation } from '../../hardware/useSimulation.ts';
import { sentence } from '../../hardware/snapshots/sentence.ts';
import { reachable, useSnapshot } from '../../hardware/snapshots/useSnapshot.ts';
import { SCHEMATIC_WIDTH, SchematicContext } from '../../hardware/schematic/context.ts';
import { describe } from '../../hardware/schematic/describe.ts';
import { ONE_ROW_HEIGHT } from '../../hardware/families/pipelined/layout.ts';
import { PipelineStages } from '../../hardware/families/pipelined/PipelineStages.tsx';
import { pipelineSubjectX } from '../../hardware/families/pipelined/subject.ts';
import { Figure } from '../../ui/Figure.tsx';
import { readStimulus } from '../../hardware/inputs/stimulusParams.ts';
import { choiceParam, integerParam, useParams } from '../../ui/params.ts';
import { ShareMenu } from '../../ui/ShareMenu.tsx';
import { Transport } from '../../ui/Transport.tsx';
import { usePlayback } from '../../ui/usePlayback.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';

const DESIGN = requireDesign('pipe-4');
const { stimulus: STIMULUS } = readStimulus({}, 512);
const MID_FILL = 3;
const SPEEDS = [1, 2, 5, 15];
const PARAMS = { cycle: integerParam(MID_FILL, 0, 1000), speed: choiceParam(2, SPEEDS) };
const QUESTION =
  'Each block needs twenty rounds, and there are four stages. Where does block 1 go after stage 4?';

export function OpeningPipeline(): ReactNode {
  const [{ cycle: wanted, speed }, set] = useParams(PARAMS);
  const { live } = useSimulation(DESIGN, STIMULUS);
  const cycle = reachable(live, wanted);
  const playback = usePlayback({
    position: cycle,
    first: 0,
    last: live?.progress.reachedCycle ?? cycle,
    speed,
    onSeek: (target) => set({ cycle: target }),
  });
  const snapshot = useSnapshot(live, cycle, playback.playing ? speed : 0);
  const controls = useMemo(() => ({ motionMs: playback.motionMs }), [playback.motionMs]);
  if (snapshot?.kind !== 'pipelined') return <Loading />;

  return (
    <>
      <div className="question">
        <p data-frame-heading aria-live={playback.playing ? 'off' : 'polite'}>
          {cycle === MID_FILL ? QUESTION : sentence(snapshot)}
        </p>
        <span className="provenance">simulated</span>
        <ShareMenu />
      </div>
      <Figure
        wide
        name="Pipeline"
        caption={`${DESIGN.id}, cycle ${cycle}, simulated.`}
        description={describe(snapshot)}
        width={SCHEMATIC_WIDTH}
        height={ONE_ROW_HEIGHT}
        centreX={playback.playing ? undefined : pipelineSubjectX(snapshot)}
      >
        <SchematicContext value={controls}>
          <PipelineStages snapshot={snapshot} />
        </SchematicContext>
      </Figure>
      <Transport
        playback={playback}
        unit="Cycle"
        readout={
          <>
            cycle <strong>{cycle}</strong>
          </>
        }
        speeds={SPEEDS}
        onSpeed={(chosen) => set({ speed: chosen })}
      />
    </>
  );
}
