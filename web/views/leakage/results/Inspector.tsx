import { ListTree, SlidersHorizontal, Trash2 } from 'lucide-react';
import { Fragment, useId } from 'react';
import type { ReactNode } from 'react';
import { ClassSizes } from '../../../ui/plots/ClassSizes.tsx';
import { IconButton } from '../../../ui/IconButton.tsx';
import { once } from '../../../ui/doubleClick.ts';
import { reopen } from '../session/draft.ts';
import { reopenWith } from '../session/filesAgain.ts';
import { keepRun, removeRun } from '../session/runs.ts';
import { FilesAgain } from './FilesAgain.tsx';
import type { Finding } from './findings.ts';
import { settingsRows } from './settingsRows.ts';

interface InspectorProps {
  findings: Finding[];
  finding: Finding;
  /** What the verdict says after its first sentence. */
  caveats: string;
  /** Results count from 1, and 0 is the newest. */
  onFinding: (number: number) => void;
  children: ReactNode;
}

/** The command's JSON does not say where its traces came from. */
function SourceQuestion({ finding: { id, record } }: { finding: Finding }): ReactNode {
  return (
    <div className="question-note small">
      <p>The file does not say whether its traces are measured or simulated.</p>
      <div className="button-row">
        {(['measured', 'simulated'] as const).map((provenance) => (
          <button
            key={provenance}
            type="button"
            onClick={() => keepRun(id, { record: { ...record, provenance } })}
          >
            {provenance === 'measured' ? 'Measured' : 'Simulated'}
          </button>
        ))}
      </div>
    </div>
  );
}

/** The panel beside the plots: one result, and what can be done with it. */
export function Inspector({
  findings,
  finding,
  caveats,
  onFinding,
  children,
}: InspectorProps): ReactNode {
  const [settingsMenu, filesMenu] = [useId(), useId()];
  const { id, name, provenance, result, setup } = finding;

  function remove(): void {
    onFinding(0);
    removeRun(id);
  }

  return (
    <section className="plot-side inspector" aria-label="The chosen result and sample" tabIndex={0}>
      <div className="result-row">
        <select
          aria-label="Result"
          value={findings.indexOf(finding) + 1}
          onChange={({ target }) => onFinding(Number(target.value))}
        >
          {findings.map((each, at) => (
            <option key={each.id} value={at + 1}>
              {each.name}
            </option>
          ))}
        </select>
        <IconButton label="Files and settings" popoverTarget={settingsMenu}>
          <ListTree />
        </IconButton>
        <IconButton
          label="Test again with other settings"
          {...(setup
            ? { onClick: once(() => reopen({ ...setup, provenance })) }
            : { popoverTarget: filesMenu })}
        >
          <SlidersHorizontal />
        </IconButton>
        <IconButton
          label="Remove this result"
          onClick={once(remove)}
          // Key repeat is ignored, or holding the key would remove every result.
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        >
          <Trash2 />
        </IconButton>
      </div>
      <div
        id={settingsMenu}
        popover="auto"
        className="menu settings-menu"
        role="group"
        aria-label={`How ${name} was made`}
        tabIndex={0}
      >
        <dl className="small">
          {settingsRows(finding).map(([title, text]) => (
            <Fragment key={title}>
              <dt>{title}</dt>
              <dd>{text}</dd>
            </Fragment>
          ))}
        </dl>
      </div>
      {!setup && (
        <div id={filesMenu} popover="auto" className="menu" role="group" aria-label="Test again">
          <FilesAgain key={id} finding={finding} need="Another test needs" use={reopenWith} />
        </div>
      )}
      <ClassSizes counts={result.classCounts} />
      {caveats && (
        <p className="small" data-testid="caveats">
          {caveats}
        </p>
      )}
      {provenance === 'source unknown' && <SourceQuestion finding={finding} />}
      {children}
    </section>
  );
}
