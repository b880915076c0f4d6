import { Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { useLinks } from '../../../ui/address.ts';
import { showNotice } from '../../../ui/notices.ts';
import { openSession } from './open.ts';
import { sessions } from './session.ts';
import { deleteProject, listProjects, projectChanges } from './storage.ts';
import type { Listed } from './storage.ts';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** With those that the browser refused to store, which last only as long as the page. */
async function allProjects(): Promise<Listed[]> {
  const refused = [...sessions].filter(({ state }) => state.get().storage === 'refused');
  const stored = await listProjects().catch(() => []);
  const held = refused.map(({ project }) => ({ id: project.id, project }));
  return [...held, ...stored.filter(({ id }) => held.every((other) => other.id !== id))];
}

export function ProjectList(): ReactNode {
  const link = useLinks();
  const [projects, setProjects] = useState<Listed[]>();
  const [asked, setAsked] = useState<string>();
  useEffect(() => {
    const refresh = (): void => void allProjects().then(setProjects);
    refresh();
    return projectChanges.subscribe(refresh);
  }, []);

  function remove(id: string): void {
    const session = openSession(id);
    if (session) sessions.delete(session);
    deleteProject(id).catch(() => showNotice('The browser’s storage could not be changed.'));
  }
  return (
    <section aria-label="Your projects">
      <h2>Your projects</h2>
      {projects?.length === 0 && (
        <p className="soft">A project is kept in this browser from your first edit on.</p>
      )}
      <ul>
        {projects?.map(({ id, project }) => (
          <li key={id}>
            <div>
              <a href={link(`/workbench/${id}`)}>{project?.title ?? id}</a>
              <p className="soft small">
                {project
                  ? `${id}, changed ${WHEN.format(project.changed)}`
                  : 'It is damaged, or needs a newer release.'}
              </p>
            </div>
            {asked === id ? (
              <>
                <button type="button" onClick={() => remove(id)}>
                  Delete permanently
                </button>
                <button type="button" onClick={() => setAsked(undefined)}>
                  Keep
                </button>
              </>
            ) : (
              <button
                type="button"
                className="icon quiet"
                aria-label={`Delete ${project?.title ?? id}`}
                onClick={() => setAsked(id)}
              >
                <Trash2 />
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
