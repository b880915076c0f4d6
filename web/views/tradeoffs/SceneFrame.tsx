import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentAddress, formatAddress, navigate, useAddress } from '../../ui/address.ts';
import type { Address, Query } from '../../ui/address.ts';
import { download } from '../../ui/download.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { tableCsv } from './tables/csv.ts';
import { tableLatex } from './tables/latex.ts';
import type { Table } from './tables/table.ts';

export type Scene = 'plot' | 'length' | 'protection' | 'tables';

export const SCENES = [
  ['plot', 'Plot'],
  ['length', 'Length'],
  ['protection', 'Protection'],
  ['tables', 'Tables'],
] as const;

const FILES = [
  { name: 'CSV', extension: 'csv', type: 'text/csv', write: tableCsv },
  { name: 'LaTeX', extension: 'tex', type: 'application/x-tex', write: tableLatex },
];

/** These name a column of one scene’s table, so another scene starts without them. */
const SORTING = ['sort', 'order'];

function addressOf(scene: Scene, query: Query): Address {
  const kept = Object.entries(query).filter(([name]) => !SORTING.includes(name));
  return {
    path: scene === 'plot' ? '/tradeoffs' : `/tradeoffs/${scene}`,
    query: Object.fromEntries(kept),
  };
}

/** Links between the scenes, which keep the limits, the pins and the rest. */
export function useSceneLinks(): (scene: Scene, changes: Query) => string {
  const query = useAddress((address) => address.query);
  return (scene, changes) => formatAddress(addressOf(scene, { ...query, ...changes }));
}

interface SceneFrameProps {
  scene: Scene;
  heading: string;
  /** The figures on show, for the CSV and LaTeX downloads. */
  table: () => Table;
  footer: ReactNode;
  children: ReactNode;
}

export function SceneFrame({
  scene,
  heading,
  table,
  footer,
  children,
}: SceneFrameProps): ReactNode {
  function save({ extension, type, write }: (typeof FILES)[number]): void {
    const shown = table();
    download(`chacha-lab-${shown.id}.${extension}`, new Blob([write(shown)], { type }));
  }
  return (
    <ViewFrame
      heading={heading}
      actions={
        <>
          <Segmented
            label="Scene"
            value={scene}
            options={SCENES}
            onChange={(next) => navigate(addressOf(next, currentAddress().query))}
          />
          {FILES.map((file) => (
            <button
              key={file.name}
              type="button"
              className="save"
              aria-label={`Download ${file.name}`}
              onClick={() => save(file)}
            >
              <Download /> {file.name}
            </button>
          ))}
        </>
      }
      transport={<div className="transport tradeoff-bar">{footer}</div>}
    >
      {children}
    </ViewFrame>
  );
}
