import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHACHA_PAIRS } from '../../../core/figures/protectionPairs.ts';
import { CIPHERS } from '../../../core/figures/published/diehl.ts';
import { choiceParam, integerParam, useParams } from '../../../ui/params.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { useKeys } from '../../../ui/useKeys.ts';
import { usePlayback } from '../../../ui/usePlayback.ts';
import { SceneFrame } from '../SceneFrame.tsx';
import { DataTable } from '../tables/DataTable.tsx';
import { columnsOf, sortedTable } from '../tables/table.ts';
import type { Table } from '../tables/table.ts';
import { TableScroll } from '../tables/TableScroll.tsx';
import { Notes, sortedHeading } from '../tables/TableText.tsx';
import type { Choosing } from './Arrow.tsx';
import { RIPPLE } from './circuits.ts';
import { paperPicture } from './Comparison.tsx';
import { DepthFigure, depthHeading } from './DepthFigure.tsx';
import { frameOf, PARTS, partWith, picturesOf, SHOWS, stopAfter, stopBefore } from './frames.ts';
import type { Frame, Part, Show } from './frames.ts';
import type { Picture } from './picture.ts';
import { rebuiltPicture } from './rebuilt/picture.tsx';
import { REBUILT_TABLE } from './rebuilt/tables.ts';
import { FACTORS_TABLE } from './tables.ts';
import { togetherPicture } from './together/picture.tsx';
import { TOGETHER_TABLE } from './together/table.ts';
import './protection.css';

const CONTENTS: Record<Part, [(show: Show, choosing: Choosing) => Picture, Table]> = {
  paper: [paperPicture, FACTORS_TABLE],
  rebuilt: [rebuiltPicture, REBUILT_TABLE],
  together: [togetherPicture, TOGETHER_TABLE],
};

const PARAMS = {
  part: choiceParam(
    'paper',
    PARTS.map(([part]) => part),
  ),
  show: choiceParam('map', SHOWS),
  cipher: choiceParam<string>('', [
    ...CIPHERS.map(({ name }) => name),
    ...CHACHA_PAIRS.map(({ masked }) => masked.id),
  ]),
  layer: integerParam(RIPPLE.layers, 0, RIPPLE.layers),
  sort: choiceParam<string>(
    '',
    Object.values(CONTENTS).flatMap(([, table]) => columnsOf(table).map(({ name }) => name)),
  ),
  order: choiceParam('ascending', ['ascending', 'descending']),
};

const LAYERS_A_SECOND = 4;

export function ProtectionScene(): ReactNode {
  const [{ part: wanted, show, cipher, layer, sort, order }, set] = useParams(PARAMS);
  const part = partWith(show, wanted);
  const { playing, toggle, seek } = usePlayback({
    position: layer,
    first: 0,
    last: RIPPLE.layers,
    speed: LAYERS_A_SECOND,
    onSeek: (next) => set({ layer: next }),
  });

  const isDepth = show === 'depth';
  function go(frame: Frame | undefined): void {
    if (!frame) return;
    if (playing) toggle();
    set(frame, 'push');
  }
  const next = (): void => go(stopAfter({ part, show, layer }));
  const previous = (): void => go(stopBefore({ part, show, layer }));
  useKeys({
    PageDown: next,
    PageUp: previous,
    ArrowRight: isDepth && layer < RIPPLE.layers ? () => seek(layer + 1) : next,
    ArrowLeft: isDepth && layer > 0 ? () => seek(layer - 1) : previous,
    ' ': isDepth ? toggle : undefined,
  });

  const [pictureOf, unsorted] = CONTENTS[part];
  const sorted = columnsOf(unsorted).find(({ name, hidden }) => name === sort && !hidden);
  const whole = sortedTable(unsorted, sorted, order);
  const tablePicture = (): Picture => ({
    heading: sortedHeading(whole, sorted),
    table: () => whole,
    content: (
      <TableScroll key={part} className="protection-table" label="Cost factors">
        <DataTable
          table={whole}
          sorted={sorted}
          order={order}
          onSort={(column) =>
            set(
              {
                sort: column?.name ?? '',
                order: column === sorted && order === 'ascending' ? 'descending' : 'ascending',
              },
              'push',
            )
          }
          present={({ name }) => ({ heading: name, className: name === cipher ? 'chosen' : '' })}
        />
        <Notes table={whole} />
      </TableScroll>
    ),
  });
  const onChoose = (name: string): void => set({ cipher: name === cipher ? '' : name });
  const { heading, table, content } = isDepth
    ? { heading: depthHeading(layer), table: () => whole, content: <DepthFigure layer={layer} /> }
    : show === 'table'
      ? tablePicture()
      : pictureOf(show, { chosen: cipher, onChoose });

  return (
    <SceneFrame
      scene="protection"
      heading={heading}
      table={table}
      footer={
        <>
          <Segmented
            label="Show"
            value={show}
            options={picturesOf(part)}
            onChange={(chosen) => go(frameOf(part, chosen))}
          />
          {isDepth ? (
            <>
              <button
                type="button"
                className="icon primary play"
                aria-label={playing ? 'Pause' : 'Play'}
                onClick={toggle}
              >
                {playing ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
              </button>
              <input
                className="scrub"
                type="range"
                aria-label="Layer"
                max={RIPPLE.layers}
                value={layer}
                onChange={({ target }) => seek(target.valueAsNumber)}
              />
              <p className="readout" data-testid="readout">
                Layer <strong>{layer}</strong>
              </p>
            </>
          ) : (
            <Segmented
              label="Figures"
              value={part}
              options={PARTS}
              onChange={(chosen) => go(frameOf(chosen, show))}
            />
          )}
        </>
      }
    >
      {content}
    </SceneFrame>
  );
}
