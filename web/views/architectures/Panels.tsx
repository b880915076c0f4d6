import { memo } from 'react';
import type { ComponentType, ReactNode } from 'react';
import { isDrawn } from '../../core/design.ts';
import { useDisplay, useMediaQuery } from '../../ui/display.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { BlocksPanel } from './BlocksPanel.tsx';
import { CiphertextPanel } from './CiphertextPanel.tsx';
import type { PanelProps } from './panel.ts';
import { PANELS } from './params.ts';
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

/** One panel at a time. A tall screen keeps the block chart in view above the others. */
export const Panels = memo(function Panels(props: PanelProps): ReactNode {
  const { presenting } = useDisplay();
  // The block chart reads its phases from a drawing's signals.
  const hasChart = isDrawn(props.live.simulation.design);
  const tall = useMediaQuery('(height >= 940px)') && !presenting && hasChart;
  const choices = PANELS.filter((name) => name !== 'blocks' || (hasChart && !tall));
  const chosen = choices.includes(props.params.panel) ? props.params.panel : 'waveform';
  const { title, Panel } = CONTENTS[chosen];
  return (
    <>
      {tall && (
        <section className="panel" aria-label="Blocks">
          <BlocksPanel {...props} />
        </section>
      )}
      <section className="panel" aria-label={title}>
        <Segmented
          label="Panel"
          value={chosen}
          options={choices.map((name) => [name, CONTENTS[name].title])}
          onChange={(panel) => props.set({ panel })}
        />
        <Panel {...props} />
      </section>
    </>
  );
});
