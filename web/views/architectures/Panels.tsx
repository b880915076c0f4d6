import { memo } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { isDrawn } from '../../core/design.ts';
import { describesPhases } from '../../core/simulation/phases.ts';
import { useDisplay, useMediaQuery } from '../../ui/display.ts';
import { memoByValue } from '../../ui/memoByValue.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { BlocksPanel } from './BlocksPanel.tsx';
import { CiphertextPanel } from './CiphertextPanel.tsx';
import type { PanelProps } from './panel.ts';
import { PANELS } from './params.ts';
import { PhasesPanel } from './PhasesPanel.tsx';
import { RegisterPanel } from './RegisterPanel.tsx';
import { WaveformPanel } from '../../hardware/waveform/WaveformPanel.tsx';

const CONTENTS: Record<
  (typeof PANELS)[number],
  { title: string; Panel: ComponentType<PanelProps> }
> = {
  blocks: { title: 'Blocks', Panel: BlocksPanel },
  waveform: { title: 'Waveform', Panel: WaveformPanel },
  register: { title: 'Register', Panel: RegisterPanel },
  ciphertext: { title: 'Ciphertext', Panel: ({ live }) => <CiphertextPanel live={live} /> },
};

const PHASES = { title: 'Phases', Panel: PhasesPanel };

type PanelName = (typeof PANELS)[number];

const PanelChoice = memoByValue(function PanelChoice({
  chosen,
  options,
  set,
}: Pick<PanelProps, 'set'> & { chosen: PanelName; options: [PanelName, string][] }): ReactNode {
  return (
    <Segmented
      label="Panel"
      value={chosen}
      options={options}
      onChange={(panel) => set({ panel })}
    />
  );
});

/** One panel at a time. A tall screen keeps the block chart in view above the others. */
export const Panels = memo(function Panels(props: PanelProps): ReactNode {
  const { presenting } = useDisplay();
  const { design } = props.live.simulation;
  // The block chart reads a drawing's signals. A design that reports its phases shows those instead.
  const contents = describesPhases(design) ? { ...CONTENTS, blocks: PHASES } : CONTENTS;
  const hasChart = isDrawn(design) || describesPhases(design);
  const tall = useMediaQuery('(height >= 940px)') && !presenting && hasChart;
  const choices = PANELS.filter((name) => name !== 'blocks' || (hasChart && !tall));
  const chosen = choices.includes(props.params.panel) ? props.params.panel : 'waveform';
  const { title, Panel } = contents[chosen];
  return (
    <>
      {tall && (
        <section className="panel" aria-label={contents.blocks.title}>
          <contents.blocks.Panel {...props} />
        </section>
      )}
      <section className="panel" aria-label={title}>
        <PanelChoice
          chosen={chosen}
          options={choices.map((name) => [name, contents[name].title])}
          set={props.set}
        />
        <Panel {...props} />
      </section>
    </>
  );
});
