import { PanelLeftClose, PanelLeftOpen } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import { takesMasks } from '../../../hdl/catalogue/design.ts';
import { projectPath } from '../../core/workbench/gather.ts';
import { currentAddress, formatAddress, navigate } from '../../ui/address.ts';
import { useParams } from '../../ui/params.ts';
import { useStore } from '../../ui/store.ts';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { ActivityLine } from './analysis/ActivityLine.tsx';
import { useLeakage } from './analysis/useLeakage.ts';
import { useResults } from './analysis/useResults.ts';
import { EditorPane } from './editor/EditorPane.tsx';
import { ExerciseCard, isSolved } from './ExerciseCard.tsx';
import { EXERCISES } from './exercises.ts';
import { PARAMS, START_PARAMS } from './params.ts';
import { portableAddress } from './projects/open.ts';
import { exportProject, ProjectMenu } from './projects/ProjectMenu.tsx';
import type { Session } from './projects/session.ts';
import { headingOf } from './results/captions.ts';
import { ResultsPane } from './results/ResultsPane.tsx';
import type { Panel } from './params.ts';
import type { Design } from '../../core/design.ts';

const LINK_NOTE =
  'Both contain your edit, with any test vectors in it. They open it as a new project in any browser.';

/** Once a project is stored, its address names it, so that a reload opens it again. */
function useProjectAddress(id: string | undefined): void {
  useEffect(() => {
    const { path, query } = currentAddress();
    if (id === undefined || path === `/workbench/${id}` || !path.startsWith('/workbench')) return;
    const kept = Object.entries(query).filter(([name]) => !START_PARAMS.includes(name));
    navigate({ path: `/workbench/${id}`, query: Object.fromEntries(kept) }, 'replace');
  }, [id]);
}

function firstPanel({ findings, protocol }: Design): Panel {
  if (findings?.verdict === 'wrong' || findings?.verdict === 'unfinished') return 'check';
  return takesMasks(protocol) || findings?.timingLeaks.length ? 'leakage' : 'run';
}

export function ProjectScreen({ session }: { session: Session }): ReactNode {
  const { project, storage } = useStore(session.state);
  const [params, set] = useParams(PARAMS);
  useProjectAddress(storage === 'new' ? undefined : project.id);
  const exercise = EXERCISES.find(
    ({ name }) => project.start?.kind === 'exercise' && project.start.name === name,
  );
  const results = useResults(session);
  const settings = { ...params, ...exercise?.test };
  const leakage = useLeakage(results, settings);
  const compiled = results.compiled.value;
  const design = compiled?.design;
  // Chosen by the first result, so that a later one does not change the panel under the user.
  const [usualPanel, setUsualPanel] = useState<Panel>();
  if (design && !usualPanel) setUsualPanel(firstPanel(design));
  const panel = params.panel ?? exercise?.panel ?? usualPanel ?? 'check';
  const sharedLink = useMemo(
    () => ({ address: () => portableAddress(session), note: LINK_NOTE }),
    [session],
  );

  function lineLink({ file, line }: { file: string; line?: number }): string {
    const { path, query } = currentAddress();
    const place = {
      pane: 'source',
      file: compiled ? projectPath(compiled, file) : file,
      line: String(line ?? 1),
    };
    return formatAddress({ path, query: { ...query, ...place, wide: '0' } });
  }

  /** Another view can open the design only once its project is stored. */
  function keepIfLeaving({ target }: MouseEvent): void {
    if ((target as Element).closest('a')?.getAttribute('href')?.includes(project.id))
      session.keep();
  }

  const solved = exercise && isSolved(exercise, session, results, leakage);
  const widthLabel = params.wide ? 'Show the editor' : 'Hide the editor';
  return (
    <div className="workbench-frame" onClickCapture={keepIfLeaving}>
      <ViewFrame
        heading={
          solved
            ? `Solved: ${exercise.goals.map(({ text }) => text.toLowerCase()).join(', and ')}.`
            : headingOf(panel, results, leakage)
        }
        sharedLink={sharedLink}
        actions={
          <>
            <ActivityLine analyser={session.analyser} state={results.state} />
            <button
              type="button"
              className="icon"
              aria-label={widthLabel}
              title={widthLabel}
              onClick={() => set({ wide: !params.wide })}
            >
              {params.wide ? <PanelLeftOpen /> : <PanelLeftClose />}
            </button>
            <ProjectMenu
              session={session}
              design={design?.findings.verdict === 'unfinished' ? undefined : design}
              canRebase={results.isEdited && !exercise}
            />
          </>
        }
      >
        {storage === 'refused' && (
          <div className="notice not-in-pictures" role="alert">
            <p>
              This browser refused to store the project, so it lasts only while this tab is open.
            </p>
            <button type="button" onClick={() => exportProject(session)}>
              Export as a ZIP
            </button>
            <button type="button" onClick={() => session.keep()}>
              Try again
            </button>
          </div>
        )}
        <div className="workbench" data-wide={params.wide || undefined} data-storage={storage}>
          <div className="workbench-editing" hidden={params.wide}>
            {exercise && <ExerciseCard {...{ exercise, session, results, leakage }} />}
            <EditorPane {...{ session, results, exercise, params, set }} />
          </div>
          <ResultsPane
            {...{ session, results, leakage, panel, set, lineLink }}
            params={settings}
            isTestLocked={exercise?.test !== undefined}
          />
        </div>
      </ViewFrame>
    </div>
  );
}
