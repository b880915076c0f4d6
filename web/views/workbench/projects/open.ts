/** From an address, or from dropped files, to an open project; and back to a link. */
import { projectFrom } from '../../../core/workbench/archive.ts';
import { applyEdit, encodeEdit, NO_FILES } from '../../../core/workbench/editLink.ts';
import { START_KINDS } from '../../../core/workbench/project.ts';
import type { FileRef } from '../../../core/trace-files/bytes.ts';
import { currentAddress, displayQuery, navigate } from '../../../ui/address.ts';
import type { Address, Query } from '../../../ui/address.ts';
import { showNotice } from '../../../ui/notices.ts';
import { PARAMS } from '../params.ts';
import { Session, sessions } from './session.ts';
import { startOf } from './starts.ts';
import { loadProject } from './storage.ts';

export function openSession(id: string): Session | undefined {
  return [...sessions].find(({ project }) => project.id === id);
}

export async function openStored(id: string): Promise<Session> {
  const project = await loadProject(id);
  if (!project)
    throw new Error(
      `This browser has no project “${id.slice(0, 40)}”. A project stays in the browser that made it. To pass one on, use the share menu or export it.`,
    );
  const start = project.start && (await startOf(project.start).catch(() => undefined));
  return openSession(id) ?? new Session(project, start?.files);
}

export async function openStart(query: Query): Promise<Session> {
  const kind = START_KINDS.find((one) => query[one] !== undefined);
  const start = kind && { kind, name: query[kind] ?? '' };
  const { title, files } = start
    ? await startOf(start)
    : { title: 'A core from a link', files: undefined };
  const current = query.edit ? applyEdit(files ?? NO_FILES, query.edit) : (files ?? NO_FILES);
  return Session.begin({ title, start, original: files ?? current, current }, files);
}

export async function openImported(files: FileRef[]): Promise<void> {
  if (files.length === 0) return;
  const imported = files.map(({ path, size, source }) => ({
    path,
    size,
    bytes: async () => new Uint8Array(await (source as Blob).arrayBuffer()),
  }));
  try {
    const fresh = await projectFrom(imported);
    const start = fresh.start && (await startOf(fresh.start).catch(() => undefined));
    const session = Session.begin(fresh, start?.files);
    session.keep();
    const pane = fresh.start ? {} : { pane: 'setup' };
    navigate({
      path: `/workbench/${session.project.id}`,
      query: { ...displayQuery(currentAddress().query), ...pane } as Query,
    });
  } catch (error) {
    showNotice((error as Error).message);
  }
}

/** An address that opens the same text and frame in any browser. */
export function portableAddress({ project, startFiles }: Session): Address {
  const edit = encodeEdit(startFiles ?? NO_FILES, project.current);
  if (edit === undefined)
    throw new Error('This is too much for a link. Export it as a ZIP, from the Project menu.');
  const { query } = currentAddress();
  const frame = Object.entries(query).filter(([name]) => Object.hasOwn(PARAMS, name));
  const start = startFiles && project.start && { [project.start.kind]: project.start.name };
  return {
    path: '/workbench',
    query: {
      ...start,
      ...displayQuery(query),
      ...Object.fromEntries(frame),
      ...(edit && { edit }),
      ...(query.lesson && { lesson: query.lesson }),
    },
  };
}
