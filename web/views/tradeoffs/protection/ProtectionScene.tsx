import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { CIPHERS } from '../../../core/figures/published/diehl.ts';
import { useLinks } from '../../../ui/address.ts';
import { choiceParam, integerParam, useParams } from '../../../ui/params.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { useKeys } from '../../../ui/useKeys.ts';
import { usePlayback } from '../../../ui/usePlayback.ts';
import { SceneFrame } from '../SceneFrame.tsx';
import { DataTable } from '../tables/DataTable.tsx';
import { columnsOf, sortedTable } from '../tables/table.ts';
import { TableScroll } from '../tables/TableScroll.tsx';
import { Notes, sortedHeading } from '../tables/TableText.tsx';
import { PREFIX, RIPPLE, SBOXES } from './circuits.ts';
import { Comparison } from './Comparison.tsx';
import { COSTS } from './costs.ts';
import { DepthFigure, depthHeading } from './DepthFigure.tsx';
import { PAIRS } from '../../../core/figures/protectionPairs.ts';
import { costTable, FACTORS_TABLE } from './tables.ts';
import { costHeading, mapHeading } from './captions.ts';
import './protection.css';

const SHOWN = [
  ['map', 'Map'],
  ['area', 'Area'],
  ['throughput', 'Throughput'],
  ['efficiency', 'Per area'],
  ['power', 'Power'],
  ['energy', 'Energy'],
  ['depth', 'Why?'],
  ['table', 'Table'],
] as const;

const PARAMS = {
  show: choiceParam(
    'map',
    SHOWN.map(([show]) => show),
  ),
  cipher: choiceParam<string>('', [
    ...CIPHERS.map(({ name }) => name),
    ...PAIRS.map(({ masked }) => masked.id),
  ]),
  layer: integerParam(RIPPLE.layers, 0, RIPPLE.layers),
  sort: choiceParam<string>(
    '',
    columnsOf(FACTORS_TABLE).map(({ name }) => name),
  ),
  order: choiceParam('ascending', ['ascending', 'descending']),
};

/**
 * The stops for Page Down: each picture, and in the depth picture, the question and each circuit's
 * last layer.
 */
const STOPS = SHOWN.flatMap(([show], place) =>
  (show === 'depth' ? [0, SBOXES.layers, PREFIX.layers, RIPPLE.layers] : [RIPPLE.layers]).map(
    (layer) => ({ show, layer, position: positionOf(place, layer) }),
  ),
);

function positionOf(place: number, layer: number): number {
  return place * (RIPPLE.layers + 1) + layer;
}

const LAYERS_A_SECOND = 4;

export function ProtectionScene(): ReactNode {
  const [{ show, cipher, layer, sort, order }, set] = useParams(PARAMS);
  const link = useLinks();
  const cost = Object.values(COSTS).find(({ id }) => id === show);
  const sorted = columnsOf(FACTORS_TABLE).find(({ name }) => name === sort);
  const table = sortedTable(FACTORS_TABLE, sorted, order);
  const { playing, toggle, seek } = usePlayback({
    position: layer,
    first: 0,
    last: RIPPLE.layers,
    speed: LAYERS_A_SECOND,
    onSeek: (next) => set({ layer: next }),
  });

  const isDepth = show === 'depth';
  const here = positionOf(
    SHOWN.findIndex(([each]) => each === show),
    isDepth ? layer : RIPPLE.layers,
  );
  function go(stop: Omit<(typeof STOPS)[number], 'position'> | undefined): void {
    if (!stop) return;
    if (playing) toggle();
    set({ show: stop.show, layer: stop.layer }, 'push');
  }
  const next = (): void => go(STOPS.find(({ position }) => position > here));
  const previous = (): void => go(STOPS.findLast(({ position }) => position < here));
  useKeys({
    PageDown: next,
    PageUp: previous,
    ArrowRight: isDepth && layer < RIPPLE.layers ? () => seek(layer + 1) : next,
    ArrowLeft: isDepth && layer > 0 ? () => seek(layer - 1) : previous,
    ' ': isDepth ? toggle : undefined,
  });

  const heading = cost
    ? costHeading(cost)
    : isDepth
      ? depthHeading(layer)
      : show === 'map'
        ? mapHeading()
        : sortedHeading(table, sorted);
  return (
    <SceneFrame
      scene="protection"
      heading={heading}
      table={() => (cost ? costTable(cost) : table)}
      footer={
        <>
          <Segmented
            label="Show"
            value={show}
            options={SHOWN}
            onChange={(chosen) => go({ show: chosen, layer: RIPPLE.layers })}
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
            <p className="soft">
              Diehl et al., 2018, on a Spartan-6.{' '}
              <a href={link('/oscilloscope', { design: 'aead' })}>Repeat their t-test</a>
            </p>
          )}
        </>
      }
    >
      {isDepth && <DepthFigure layer={layer} />}
      {show === 'table' && (
        <TableScroll className="protection-table" label="Cost factors">
          <DataTable
            table={table}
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
          <Notes table={table} />
        </TableScroll>
      )}
      {(cost ?? show === 'map') && (
        <Comparison
          cost={cost}
          chosen={cipher}
          onChoose={(name) => set({ cipher: name === cipher ? '' : name })}
        />
      )}
    </SceneFrame>
  );
}
