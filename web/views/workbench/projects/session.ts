/** An open project. It is saved after every change, and outlasts the view. */
import type { NewProject } from '../../../core/workbench/archive.ts';
import { withBenchChanges } from '../../../core/workbench/bench.ts';
import type { BenchChanges } from '../../../core/workbench/bench.ts';
import {
  areSame,
  changedPaths,
  PROJECT_VERSION,
  withFile,
} from '../../../core/workbench/project.ts';
import type { Project, ProjectFiles } from '../../../core/workbench/project.ts';
import { showNotice } from '../../../ui/notices.ts';
import { Store } from '../../../ui/store.ts';
import { warnBeforeUnload } from '../../../ui/warnBeforeUnload.ts';
import { Analyser } from '../analysis/analyser.ts';
import { loadProject, newProjectId, projectChanges, saveProject } from './storage.ts';

export interface SessionState {
  project: Project;
  /** A project is `new` until its first change, so that looking at a design leaves nothing behind. */
  storage: 'new' | 'saving' | 'saved' | 'refused';
}

export const sessions = new Set<Session>();
warnBeforeUnload(() =>
  [...sessions].some(({ state }) => ['saving', 'refused'].includes(state.get().storage)),
);
projectChanges.subscribe(() => sessions.forEach((session) => void session.followOtherTabs()));

export class Session {
  readonly state: Store<SessionState>;
  /** Its first id, which stays even if the project becomes a copy. */
  readonly key: string;
  readonly analyser = new Analyser();
  /** What a link's edit starts from. */
  readonly startFiles: ProjectFiles | undefined;
  #isWriting = false;

  constructor(project: Project, startFiles?: ProjectFiles) {
    this.state = new Store<SessionState>({
      project,
      storage: project.revision > 0 ? 'saved' : 'new',
    });
    this.key = project.id;
    this.startFiles = startFiles;
    sessions.add(this);
  }

  static begin(fresh: NewProject, startFiles?: ProjectFiles): Session {
    const id = newProjectId(fresh.start?.name ?? fresh.title);
    return new Session(
      { ...fresh, version: PROJECT_VERSION, id, revision: 0, changed: Date.now() },
      startFiles,
    );
  }

  get project(): Project {
    return this.state.get().project;
  }

  change(changes: Partial<Pick<Project, 'title' | 'original' | 'current'>>): void {
    this.state.set({
      project: { ...this.project, ...changes, changed: Date.now() },
      storage: 'saving',
    });
    if (!this.#isWriting) void this.#write();
  }

  /** Stores it, if it is not stored yet. */
  keep(): void {
    if (['new', 'refused'].includes(this.state.get().storage)) this.change({});
  }

  editFile(path: string, text: string): void {
    this.change({ current: withFile(this.project.current, path, text) });
  }

  /** Saying how to drive a core is no edit of it, so until its sources change, the original follows. */
  editBench(changes: BenchChanges): void {
    const { original, current } = this.project;
    const edited = withFile(
      current,
      current.bench,
      withBenchChanges(current.files[current.bench] ?? '', changes),
    );
    if (areSame(edited, current)) return;
    const isSetUp =
      (!('parameters' in changes) || 'top' in changes) &&
      changedPaths(original.files, current.files).length === 0;
    this.change({ current: edited, ...(isSetUp && { original: edited }) });
  }

  async #write(): Promise<void> {
    this.#isWriting = true;
    try {
      while (this.state.get().storage === 'saving') {
        const written = this.project;
        const isSaved = await saveProject(written);
        const project = isSaved
          ? { ...this.project, revision: written.revision + 1 }
          : this.#asCopy();
        this.state.set({
          project,
          storage: isSaved && this.project === written ? 'saved' : 'saving',
        });
      }
    } catch {
      this.state.set({ project: this.project, storage: 'refused' });
    }
    this.#isWriting = false;
  }

  #asCopy(): Project {
    const { id, title, revision } = this.project;
    const copy = { ...this.project, id: newProjectId(id.slice('my-'.length, -4)), revision: 0 };
    // A new project has only drawn an id that is taken.
    if (revision === 0) return copy;
    showNotice(
      'Another tab changed this project at the same time. Both versions are kept, and this one is now a copy.',
    );
    return { ...copy, title: `${title} (copy)` };
  }

  async followOtherTabs(): Promise<void> {
    if (this.state.get().storage !== 'saved') return;
    const stored = await loadProject(this.project.id).catch(() => undefined);
    if (stored && stored.revision > this.project.revision && this.state.get().storage === 'saved')
      this.state.set({ project: stored, storage: 'saved' });
  }
}
