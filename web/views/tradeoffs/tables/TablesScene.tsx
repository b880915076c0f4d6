import type { ReactNode } from 'react';
import { findDesign } from '../../../core/catalogue.ts';
import { rebuiltOf } from '../../../core/figures/protectionPairs.ts';
import { choiceParam, useParams } from '../../../ui/params.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { isLimited } from '../limits.ts';
import { LimitsNote } from '../LimitsNote.tsx';
import { limitsSetAside, useChoices } from '../params.ts';
import { SceneFrame, useSceneLinks } from '../SceneFrame.tsx';
import { SetAside } from '../SetAside.tsx';
import { SourceSwitch } from '../SourceSwitch.tsx';
import { DataTable } from './DataTable.tsx';
import { DESIGNS_TABLE } from './designs.ts';
import { judge, judgedTable } from './judged.ts';
import { NORMALISED_TABLE } from './normalised.ts';
import { PAPER_TABLES } from './papers.ts';
import { columnsOf, sortedTable } from './table.ts';
import type { Column, Row } from './table.ts';
import { TableScroll } from './TableScroll.tsx';
import { Notes, sortedHeading } from './TableText.tsx';
import './tables.css';
import { hasShortTitle } from '../../../core/designNames.ts';

const TABLES = [DESIGNS_TABLE, ...PAPER_TABLES, NORMALISED_TABLE];
const NAMES = [
  ['resources', 'The designs'],
  ['chacha', 'Other ChaCha20'],
  ['aes', 'AES'],
  ['pfau', 'Pfau'],
  ['serrano', 'Serrano'],
  ['tls', 'TLS 1.3'],
  ['normalised', 'All, normalised'],
] as const;

const PRINTED_ORDER = 'design';
const PARAMS = {
  table: choiceParam<string>(
    DESIGNS_TABLE.id,
    TABLES.map(({ id }) => id),
  ),
  sort: choiceParam<string>(PRINTED_ORDER, [
    PRINTED_ORDER,
    ...TABLES.flatMap(columnsOf).map(({ name }) => name),
  ]),
  order: choiceParam('ascending', ['ascending', 'descending']),
};

export function TablesScene(): ReactNode {
  const [choices, , limits] = useChoices();
  const { figures: source, design: chosen, pins } = choices;
  const [{ table: id, sort, order }, set] = useParams(PARAMS);
  const link = useSceneLinks();
  const printed = TABLES.find((table) => table.id === id) ?? DESIGNS_TABLE;
  const sorted = columnsOf(printed).find(({ name, hidden }) => name === sort && !hidden);
  // The other tables are mostly of cores that the limits cannot judge.
  const isJudged = printed === DESIGNS_TABLE && isLimited(limits);
  const table = sortedTable(printed, sorted, order);

  function onSort(column: Column | undefined): void {
    const reverse = column === sorted && order === 'ascending';
    set(
      { sort: column?.name ?? PRINTED_ORDER, order: reverse ? 'descending' : 'ascending' },
      'push',
    );
  }

  function present({ name }: Row): { heading: ReactNode; className?: string } {
    const design = findDesign(name);
    if (!design) return { heading: name };
    const cipher = rebuiltOf(design)?.published.name;
    const href = cipher
      ? link('protection', { part: 'rebuilt', show: 'map', cipher })
      : link('plot', { design: name, panel: 'design' });
    const { standing = '', reasons = [] } = isJudged ? judge(name, source, limits) : {};
    return {
      heading: (
        <>
          <a href={href} title={design.title}>
            {name}
          </a>
          {hasShortTitle(design) && <span className="design-title"> {design.title}</span>}
          {standing === 'outside' && (
            <span className="visually-hidden"> is outside the limits:</span>
          )}
          {reasons.map((reason) => (
            <span key={reason} className="reason">
              {' '}
              {reason}
            </span>
          ))}
        </>
      ),
      className: `${name === chosen || pins.includes(name) ? 'chosen' : ''} ${standing}`,
    };
  }

  return (
    <SceneFrame
      scene="tables"
      heading={sortedHeading(table, sorted)}
      table={() => (isJudged ? judgedTable(table, source, limits) : table)}
      footer={
        <>
          <Segmented<string>
            label="Table"
            value={id}
            options={NAMES}
            onChange={(next) =>
              set({ table: next, sort: PRINTED_ORDER, order: 'ascending' }, 'push')
            }
          />
          {printed === DESIGNS_TABLE && (isJudged || limitsSetAside(choices).length > 0) && (
            <SourceSwitch compact />
          )}
        </>
      }
    >
      {printed === DESIGNS_TABLE && (
        <>
          <LimitsNote>A design that is struck out has the reason under its name.</LimitsNote>
          <SetAside limitsOnly />
        </>
      )}
      <TableScroll key={id} label="Resource tables">
        <DataTable table={table} sorted={sorted} order={order} onSort={onSort} present={present} />
        <Notes table={table} />
      </TableScroll>
    </SceneFrame>
  );
}
