import { FilePlus, FolderPlus, Play } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import type { Range } from '../../../core/trace-files/container.ts';
import { counted } from '../../../core/text/numbers.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { useHelpScreen } from '../../../ui/help/screen.ts';
import { Loading } from '../../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../../ui/ViewFrame.tsx';
import { fitted, spanOf } from '../../../ui/plots/viewport.ts';
import { once } from '../../../ui/doubleClick.ts';
import { ProblemBanner } from '../ProblemBanner.tsx';
import { EarlierResults } from '../results/EarlierResults.tsx';
import type { Finding } from '../results/findings.ts';
import { addFiles, closeDraft, editDraft, runDraft, takeSetup } from '../session/draft.ts';
import { provenanceOf, usualName } from '../session/naming.ts';
import { parseSettings } from '../session/settings.ts';
import type { Draft } from '../session/store.ts';
import { ORDINALS, typeName } from '../../../core/statistics/captions.ts';
import { sizeText } from '../../../core/text/units.ts';
import { hasClasses } from '../../../core/trace-files/capture.ts';
import { openStudy } from '../studies/draft.ts';
import { STUDY_TITLES } from '../studies/kinds.ts';
import { STUDY_KINDS } from '../studies/store.ts';
import type { StudyKind } from '../studies/store.ts';
import { ClassChoices } from './ClassChoices.tsx';
import { FileButton } from '../../../ui/files/FileButton.tsx';
import { ManifestTable } from './ManifestTable.tsx';
import { MoreChoices } from './MoreChoices.tsx';
import { OpenQuestion } from './OpenQuestion.tsx';
import { Preview } from './Preview.tsx';
import { TestChoices } from './TestChoices.tsx';
import { TraceChoices } from './TraceChoices.tsx';

const ORDERS = ([1, 2, 3] as const).map((order) => [order, ORDINALS[order]] as const);
const PROVENANCES = [
  ['measured', 'Measured'],
  ['simulated', 'Simulated'],
] as const;
const ASKING = {
  files: 'A file cannot be used as it is.',
  series: 'Which files belong together?',
  index: 'Is every row and column a sample?',
  pairing: 'Which label goes with which trace?',
  dataset: 'Which dataset holds the traces?',
  orientation: 'Which numbers make up one trace?',
  raw: 'How are the numbers laid out?',
  classes: 'Which are fixed, and which random?',
};

function headingOf({ inspection, state }: Draft): string {
  if (state === 'failed') return 'The files could not be read.';
  if (!inspection) return 'Reading the files…';
  const { shape, question } = inspection;
  const found =
    shape && question?.about !== 'orientation'
      ? `${counted(shape.traceCount, 'trace')} of ${counted(shape.sampleCount, 'sample')}, ${typeName(shape.type)}.`
      : '';
  return `${found} ${question ? ASKING[question.about] : 'Do they look right?'}`;
}

/** What was found in the files, to be checked and corrected before the run. */
export function SetupScreen({ draft, earlier }: { draft: Draft; earlier: Finding[] }): ReactNode {
  useHelpScreen('setup');
  const { inspection, settings: text, spec, state } = draft;
  const provenance = provenanceOf(draft);
  const shape = inspection?.shape;
  const parsed = useMemo(() => shape && parseSettings(text, shape), [text, shape]);
  const [zoom, setZoom] = useState<Range>();
  const extent = { start: 0, end: inspection?.preview[0]?.length ?? 1 };
  const view = fitted(zoom ?? extent, extent);
  const ready =
    state === 'read' && inspection?.capture && parsed && Object.keys(parsed.problems).length === 0;
  const bytes = spec.files.reduce((total, { size }) => total + size, 0);
  const isClassless = !hasClasses(draft);

  function study(kind: StudyKind): void {
    const setup = parsed && takeSetup(parsed.settings);
    if (setup) openStudy(kind, setup);
  }

  return (
    <ViewFrame
      heading={headingOf(draft)}
      actions={
        <>
          <FileButton picks="files" onFiles={(files) => void addFiles(files)}>
            <FilePlus /> Add files
          </FileButton>
          <FileButton picks="folder" onFiles={(files) => void addFiles(files)}>
            <FolderPlus /> Add a folder
          </FileButton>
        </>
      }
      transport={
        <div className="transport setup-footer">
          <input
            aria-label="Name of the result"
            value={draft.name ?? usualName(draft)}
            onChange={({ target }) => editDraft({ name: target.value })}
          />
          <Segmented
            label="Where the traces come from"
            value={provenance}
            options={PROVENANCES}
            onChange={(chosen) => editDraft({ provenance: chosen })}
          />
          {!isClassless && (
            <div className="cluster">
              Up to order
              <Segmented
                label="Highest order"
                value={text.order}
                options={ORDERS}
                onChange={(order) => editDraft({ settings: { ...text, order } })}
              />
            </div>
          )}
          <p className="soft small spacer" role="status" data-state={state}>
            {state === 'reading'
              ? 'Reading…'
              : `${counted(spec.files.length, 'file')}, ${sizeText(bytes)}`}
          </p>
          <div className="button-row">
            <button type="button" onClick={once(closeDraft)}>
              Discard
            </button>
            {isClassless ? (
              STUDY_KINDS.map((kind) => (
                <button
                  key={kind}
                  type="button"
                  className={ready ? 'primary' : ''}
                  disabled={!ready}
                  onClick={once(() => study(kind))}
                >
                  {STUDY_TITLES[kind]}
                </button>
              ))
            ) : (
              <button
                type="button"
                className={ready ? 'primary' : ''}
                disabled={!ready}
                onClick={once(() => parsed && runDraft(parsed.settings))}
              >
                <Play /> Run the test
              </button>
            )}
          </div>
        </div>
      }
    >
      <ProblemBanner />
      <div className="plot-columns">
        <div className="plot-main">
          <OpenQuestion draft={draft} />
          {inspection && (
            <Preview
              {...{ inspection, provenance, extent, view }}
              settings={parsed?.settings}
              onView={setZoom}
              compact={earlier.length > 0 || inspection.question !== undefined}
            />
          )}
          {inspection && <ManifestTable {...{ spec, inspection }} isStale={state !== 'read'} />}
          {!inspection && state === 'reading' && <Loading>Reading the files…</Loading>}
          <EarlierResults findings={earlier} />
        </div>
        <section className="plot-side setup-form" aria-label="How to read and test the files">
          {inspection && <TraceChoices draft={draft} />}
          <ClassChoices draft={draft} />
          {inspection && <MoreChoices draft={draft} />}
          {shape && parsed && (
            <TestChoices
              {...{ text, shape }}
              problems={parsed.problems}
              zoomedTo={spanOf(view) < spanOf(extent) ? view : undefined}
            />
          )}
        </section>
      </div>
    </ViewFrame>
  );
}
