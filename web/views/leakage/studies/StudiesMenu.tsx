import { List, Trash2 } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { MenuButton } from '../../../ui/MenuButton.tsx';
import { useStore } from '../../../ui/store.ts';
import { useSession } from '../session/store.ts';
import { openStudy } from './draft.ts';
import { nameAmong, STUDY_DEFINITIONS, STUDY_TITLES } from './kinds.ts';
import { removeStudy } from './running.ts';
import { showStudy, STUDY_KINDS, studyStore } from './store.ts';
import type { Study } from './store.ts';

function summaryOf(study: Study): string {
  if (study.status === 'running') return `${STUDY_TITLES[study.kind]}: running`;
  if (study.status === 'cancelled') return `${STUDY_TITLES[study.kind]}: cancelled`;
  return STUDY_DEFINITIONS[study.kind].summaryOf(study);
}

/** Lists the studies, if there are any. */
export function StudiesMenu({ shown }: { shown?: Study }): ReactNode {
  const { studies } = useStore(studyStore);
  const hasTests = useSession().runs.some(({ hidden }) => !hidden);
  const id = useId();
  if (studies.length === 0) return null;
  const setup = shown?.draft?.setup;
  const closing = (act: () => void) => () => {
    document.getElementById(id)?.hidePopover();
    act();
  };
  return (
    <>
      <MenuButton menu={id} label="Studies" icon={<List />} />
      <div id={id} popover="auto" className="menu studies-menu">
        <ul aria-label="Studies">
          {studies.map((study) => (
            <li key={study.id}>
              <button
                type="button"
                aria-current={study.id === shown?.id}
                onClick={closing(() => showStudy(study.id))}
              >
                <span>
                  <strong>{nameAmong(study, studies)}</strong>{' '}
                  <span className="soft small">{summaryOf(study)}</span>
                </span>
              </button>
              <button
                type="button"
                className="icon"
                aria-label={`Remove ${nameAmong(study, studies)}: ${summaryOf(study)}`}
                onClick={() => removeStudy(study)}
              >
                <Trash2 />
              </button>
            </li>
          ))}
        </ul>
        {shown && (
          <div className="button-row">
            {setup &&
              STUDY_KINDS.map((kind) => (
                <button key={kind} type="button" onClick={closing(() => openStudy(kind, setup))}>
                  {STUDY_TITLES[kind]}
                </button>
              ))}
            <button type="button" onClick={closing(() => showStudy())}>
              {hasTests ? 'Back to the t-tests' : 'Open other traces'}
            </button>
          </div>
        )}
      </div>
    </>
  );
}
