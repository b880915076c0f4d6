import { useCallback, useState } from 'react';
import type { ReactNode } from 'react';
import { BLOCK_BYTES } from '../../core/simulation/stimulus.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { useParams } from '../../ui/params.ts';
import { SlideBody } from '../../ui/deck/slide.tsx';
import { useDeck } from '../../ui/deck/useDeck.tsx';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { InputsFrame } from '../../hardware/inputs/InputsFrame.tsx';
import { CountingRules } from './CountingRules.tsx';
import { DECK, SCENES } from './deck.ts';
import { Panels } from './drawing/Panels.tsx';
import { Prose } from './drawing/typesetting.tsx';
import { Lab } from '../../core/software/lab.ts';
import { PARAMS } from './params.ts';
import type { Params } from './params.ts';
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
        const stage = { settings: DECK.settingsOf(params), stimulus, lab, change: set };
        return { params, slide: await SCENES[params.scene].prepare(stage) };
      },
      [params, stimulus, set],
    ),
  );
  const { frame } = useDeck(DECK, params, set, { readout: shown?.slide.readout });
  const running =
    progress?.params === params &&
    `Run ${formatNumber(progress.runs)} of ${formatNumber(DECK.settingsOf(params).runs)}…`;

  return (
    <InputsFrame
      heading={<Prose>{shown?.slide.heading ?? 'The same cryptography in software'}</Prose>}
      stimulus={SCENES[params.scene].hasStimulus ? viewStimulus : undefined}
      {...frame}
    >
      {shown ? (
        <SlideBody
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
        </SlideBody>
      ) : (
        <Loading>{running || undefined}</Loading>
      )}
    </InputsFrame>
  );
}
