/** Compiles a project's text as it is now and as it was, and then synthesises both in the background. */
import type { Area } from '../../../core/workbench/area.ts';
import type { Check } from '../../../core/workbench/check.ts';
import type { CompiledProject } from '../../../core/workbench/compile.ts';
import type { Port } from '../../../core/workbench/ports.ts';
import { problemsOf } from '../../../core/workbench/problem.ts';
import type { Problem } from '../../../core/workbench/problem.ts';
import { areSame } from '../../../core/workbench/project.ts';
import type { Project, ProjectFiles } from '../../../core/workbench/project.ts';
import { YosysWorker } from '../../../core/workbench/yosys/browser.ts';
import { Store } from '../../../ui/store.ts';
import { knownArea, rememberArea } from './knownAreas.ts';

/** What is known about one version of the text. Its parts arrive in this order. */
export interface Analysis {
  files: ProjectFiles;
  id: string;
  ports?: Port[];
  check?: Check;
  compiled?: CompiledProject;
  problems?: Problem[];
  area?: Area;
  areaFailure?: string;
}

export interface AnalyserState {
  /** The latest last. */
  analyses: readonly Analysis[];
  /** `stopped` lasts until the next edit, or until the user asks again. */
  activity: 'idle' | 'loading' | 'elaborating' | 'simulating' | 'stopped';
  downloadedBytes?: number;
  /** Why it stopped, unless the user cancelled. */
  failure?: string;
  isSynthesising?: boolean;
}

/** Undoing an edit then shows its results at once. */
const KEPT_ANALYSES = 6;
const TYPING_PAUSE_MS = 200;
/** Synthesis takes a core for many seconds, so it waits for a longer pause. */
const SYNTHESIS_PAUSE_MS = 1500;
const UNWANTED = 'A newer text is waiting.';

// One project is on screen at a time, so all share these.
const [compiler, synthesiser] = [new YosysWorker(), new YosysWorker()];

export function analysisOf(
  { analyses }: AnalyserState,
  id: string,
  files: ProjectFiles,
): Analysis | undefined {
  return analyses.findLast((analysis) => analysis.id === id && areSame(analysis.files, files));
}

export class Analyser {
  readonly state = new Store<AnalyserState>({ analyses: [], activity: 'idle' });
  #project: Project | undefined;
  #isCompiling = false;
  #synthesising: Analysis | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  #set(changes: Partial<AnalyserState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  /** The text now, and then the original. */
  #wanted(): Analysis[] {
    const { id = '', current, original } = this.#project ?? {};
    return [current, original].flatMap((files) =>
      files ? (analysisOf(this.state.get(), id, files) ?? { id, files }) : [],
    );
  }

  #note({ id, files }: Analysis, found: Partial<Analysis>): void {
    const old = analysisOf(this.state.get(), id, files);
    const [wanted, others] = [
      this.#wanted(),
      this.state.get().analyses.filter((one) => one !== old),
    ];
    const lastCompiled = others.findLast(({ compiled }) => compiled);
    const kept = others.filter(
      (one, place) =>
        wanted.includes(one) || one === lastCompiled || place >= others.length - KEPT_ANALYSES,
    );
    const noted = { id, files, ...old, ...found };
    // The original is analysed second, but is never the latest text.
    const isOriginal = wanted[0] !== undefined && !areSame(wanted[0].files, files);
    this.#set({ analyses: isOriginal ? [noted, ...kept] : [...kept, noted] });
  }

  /** Undefined when the project leaves the screen. */
  follow(project: Project | undefined): void {
    const before = this.#project;
    this.#project = project;
    if (
      project &&
      before?.id === project.id &&
      before.current === project.current &&
      before.original === project.original
    )
      return;
    clearTimeout(this.#timer);
    const job = this.#synthesising;
    if (job && !this.#wanted().some(({ files }) => areSame(files, job.files)))
      synthesiser.stop(new Error(UNWANTED));
    if (project) this.#timer = setTimeout(() => this.retry(), before ? TYPING_PAUSE_MS : 0);
  }

  retry(): void {
    if (this.state.get().activity === 'stopped')
      this.#set({ activity: 'idle', failure: undefined });
    if (!this.#isCompiling) void this.#compileAll();
  }

  cancel(): void {
    this.#set({ activity: 'stopped' });
    compiler.stop(new Error(UNWANTED));
  }

  #next(): Analysis | undefined {
    return this.#wanted().find(({ compiled, problems }) => !compiled && !problems);
  }

  async #compileAll(): Promise<void> {
    this.#isCompiling = true;
    try {
      for (let next; this.state.get().activity !== 'stopped' && (next = this.#next());) {
        this.#set({ activity: 'loading', downloadedBytes: undefined });
        await compiler.ready((downloadedBytes) => this.#set({ downloadedBytes }));
        await this.#compile(this.#next() ?? next);
      }
    } catch (error) {
      const { message } = error as Error;
      this.#set({ activity: 'stopped', failure: message === UNWANTED ? undefined : message });
    }
    this.#isCompiling = false;
    if (this.state.get().activity === 'stopped') return;
    this.#set({ activity: 'idle' });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#synthesiseAll(), SYNTHESIS_PAUSE_MS);
  }

  async #compile(job: Analysis): Promise<void> {
    const isWanted = (): boolean =>
      areSame(this.#next()?.files ?? { bench: '', files: {} }, job.files);
    this.#set({ activity: 'elaborating' });
    try {
      const outcome = await compiler.compile(job.files, { id: job.id, title: job.id }, (step) => {
        if (this.state.get().activity === 'stopped') return;
        if ('yosysIsRunning' in step)
          this.#set({ activity: step.yosysIsRunning ? 'elaborating' : 'simulating' });
        else this.#note(job, step);
        if (!isWanted()) throw new Error(UNWANTED);
      });
      if (!isWanted()) return;
      const area = 'compiled' in outcome ? knownArea(outcome.compiled.design) : undefined;
      // A parameter may be refused after the check, which was then of another design.
      this.#note(
        job,
        'problems' in outcome ? { ...outcome, check: undefined } : { ...outcome, area },
      );
    } catch (error) {
      if ((error as Error).message !== UNWANTED)
        this.#note(job, { problems: problemsOf(error), check: undefined });
    }
  }

  cancelSynthesis(): void {
    for (const job of this.#wanted())
      if (job.compiled && !job.area) this.#note(job, { areaFailure: 'Synthesis was cancelled.' });
    synthesiser.stop(new Error(UNWANTED));
  }

  retrySynthesis(): void {
    for (const job of this.#wanted())
      if (job.areaFailure) this.#note(job, { areaFailure: undefined });
    void this.#synthesiseAll();
  }

  async #synthesiseAll(): Promise<void> {
    const job = this.#wanted().find(
      ({ compiled, area, areaFailure }) => compiled && !area && !areaFailure,
    );
    if (this.#synthesising || this.#next() || !job?.compiled) return;
    this.#synthesising = job;
    this.#set({ isSynthesising: true });
    try {
      const area = await synthesiser.synthesise(job.compiled.design);
      rememberArea(job.compiled.design, area);
      this.#note(job, { area });
    } catch (error) {
      const { message } = error as Error;
      if (message !== UNWANTED) this.#note(job, { areaFailure: message.trim().split('\n').at(-1) });
    }
    this.#synthesising = undefined;
    this.#set({ isSynthesising: false });
    await this.#synthesiseAll();
  }
}
