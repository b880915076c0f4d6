import { Workflow } from 'lucide-react';
import { lazy, Suspense, useCallback, useEffect, useMemo } from 'react';
import type { ReactNode } from 'react';
import { defaultMessageBytes } from '../../core/simulation/examples.ts';
import { useSignals } from '../../hardware/useSignals.ts';
import { useLinks } from '../../ui/address.ts';
import { DesignPicker } from '../../hardware/DesignPicker.tsx';
import { reportDamage } from '../../ui/notices.ts';
import { useParams } from '../../ui/params.ts';
import { ReducedNote } from '../../hardware/ReducedNote.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useStimulus } from '../../hardware/inputs/useStimulus.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { useRouteDesign } from '../../hardware/useRouteDesign.ts';
import { Loading, ViewLoadError } from '../../ui/ViewBoundary.tsx';
import { InputsFrame } from '../../hardware/inputs/InputsFrame.tsx';
import { Code } from './Code.tsx';
import { FileBar } from './FileBar.tsx';
import { useSourceLinks } from './links.ts';
import { loadSource } from './load.ts';
import { ModuleTree } from './ModuleTree.tsx';
import { findPlace, SOURCE_PARAMS } from './place.ts';
import { indexRegisters } from './registers.ts';
import { sentence } from './sentence.ts';
import { hasOwnPorts } from '../../core/design.ts';
import { EditLink } from '../../hardware/EditLink.tsx';
import './source.css';
import { nameOf } from '../../core/designNames.ts';

const DownloadPanel = lazy(() =>
  import('./download/DownloadPanel.tsx').then(
    ({ DownloadPanel }) => ({ default: DownloadPanel }),
    (cause: unknown) => {
      throw new ViewLoadError('The bundle could not be downloaded. Check the connection.', {
        cause,
      });
    },
  ),
);

const PANELS = [
  ['code', 'Code'],
  ['download', 'Download'],
] as const;
const KEPT_PARAMS = ['panel', 'board'];

export function SourceView(): ReactNode {
  const [design, openDesign] = useRouteDesign('source', KEPT_PARAMS);
  const [params, set] = useParams(SOURCE_PARAMS);
  const viewStimulus = useStimulus(defaultMessageBytes(design), design);
  const links = useSourceLinks(design);
  const link = useLinks();

  const loaded = useLatest(useCallback(() => loadSource(design), [design]));
  const source = loaded?.design === design ? loaded : undefined;
  const signals = useSignals(design);
  const registers = useMemo(
    () => source && signals && indexRegisters(source.top, signals.values()),
    [source, signals],
  );
  // Only a link to a signal waits for the engine, which knows where signals are declared.
  const found = useMemo(
    () => (source && (signals || !params.signal) ? findPlace(source, params, signals) : undefined),
    [source, params, signals],
  );
  useEffect(() => reportDamage(found?.damaged ?? []), [found]);
  const place = found?.place;

  // A board's adapter speaks only our protocols.
  const hasBundle = !hasOwnPorts(design);
  const downloading = hasBundle && params.panel === 'download';
  const aboutCode = source && place ? sentence(source, place, registers) : design.title;
  const loading = <Loading>Loading the source…</Loading>;

  return (
    <InputsFrame
      heading={
        downloading ? `Run ${nameOf(design)} in a simulator, and then on an FPGA.` : aboutCode
      }
      stimulus={downloading ? viewStimulus : undefined}
      actions={
        <>
          {hasBundle && (
            <Segmented
              label="Panel"
              value={params.panel}
              options={PANELS}
              onChange={(panel) => set({ panel }, 'push')}
            />
          )}
          <DesignPicker design={design} onChange={openDesign} />
          <a className="button" href={link(`/architectures/${design.id}`)}>
            <Workflow /> {design.drawing ? 'Schematic' : 'Block diagram'}
          </a>
          {!downloading && place && (
            <EditLink design={design} file={place.file} line={place.lines?.[0]} />
          )}
        </>
      }
    >
      <ReducedNote designs={[design]} />
      {downloading && (
        <Suspense fallback={loading}>
          <DownloadPanel design={design} stimulus={viewStimulus.stimulus} />
        </Suspense>
      )}
      {!downloading &&
        (source && place ? (
          <div className="source-view" data-design={design.id}>
            <ModuleTree source={source} place={place} registers={registers} links={links} />
            <div className="source-file">
              <FileBar top={source.top} place={place} links={links} />
              <Code
                key={place.file}
                text={source.texts.get(place.file) ?? ''}
                place={place}
                registers={registers}
                links={links}
                onSelect={(line) =>
                  set({ file: place.file, instance: place.instance?.path ?? '', line, signal: '' })
                }
              />
            </div>
          </div>
        ) : (
          loading
        ))}
    </InputsFrame>
  );
}
