/** The projects kept in this browser. A save never overwrites what it has not seen. */
import { openDB } from 'idb';
import type { IDBPDatabase } from 'idb';
import { randomHex } from '../../../core/text/hex.ts';
import { PROJECT_SCHEMA } from '../../../core/workbench/project.ts';
import type { Project } from '../../../core/workbench/project.ts';
import { storeDesign } from '../../../hardware/storedDesigns.ts';
import { Changes } from '../../../ui/changes.ts';

const STORE = 'projects';

/** Of any project, by this tab or another. */
export const projectChanges = new Changes();
const otherTabs = new BroadcastChannel('chacha-lab.projects');
otherTabs.onmessage = () => projectChanges.announce();

function announce(): void {
  otherTabs.postMessage(null);
  projectChanges.announce();
}

let opened: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  const forget = (): void => void (opened = undefined);
  opened ??= openDB('chacha-lab.projects', 1, {
    upgrade: (created) => void created.createObjectStore(STORE),
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** Short enough for a label, and unlike any other project's. */
export function newProjectId(name: string): string {
  const words = (name.toLowerCase().match(/[a-z\d]+/g) ?? ['core']).slice(0, 2);
  return `my-${words.join('-').slice(0, 10).replace(/-$/, '')}-${randomHex(2)}`;
}

/** Undefined if there is none. */
export async function loadProject(id: string): Promise<Project | undefined> {
  const stored: unknown = await (await database()).get(STORE, id);
  if (stored === undefined) return undefined;
  const { data } = PROJECT_SCHEMA.safeParse(stored);
  if (!data)
    throw new Error(
      `The project ${id} is damaged, or needs a newer release of ChaCha Lab. It has been kept.`,
    );
  return data;
}

export interface Listed {
  id: string;
  /** Absent if it cannot be read. */
  project?: Project;
}

/** The last changed comes first. */
export async function listProjects(): Promise<Listed[]> {
  const store = (await database()).transaction(STORE).store;
  const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return ids
    .map((id, place) => ({
      id: id as string,
      project: PROJECT_SCHEMA.safeParse(values[place]).data,
    }))
    .sort((one, other) => (other.project?.changed ?? 0) - (one.project?.changed ?? 0));
}

/** Stores it as the next revision. False if another tab has stored one since this was read. */
export async function saveProject(project: Project): Promise<boolean> {
  const transaction = (await database()).transaction(STORE, 'readwrite');
  async function write(): Promise<boolean> {
    const stored = (await transaction.store.get(project.id)) as Partial<Project> | undefined;
    if (stored && (stored.revision !== project.revision || stored.version !== project.version))
      return false;
    await transaction.store.put({ ...project, revision: project.revision + 1 }, project.id);
    return true;
  }
  const [isWritten] = await Promise.all([write(), transaction.done]);
  if (isWritten) announce();
  return isWritten;
}

export async function deleteProject(id: string): Promise<void> {
  await Promise.all([(await database()).delete(STORE, id), storeDesign(id)]);
  announce();
}
