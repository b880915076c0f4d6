/** The site's views. Each is loaded when it is first opened. */
import { createElement, lazy } from 'react';
import type { ComponentType } from 'react';
import { unreadParams } from '../hardware/inputs/cipherAt.ts';
import { listOf } from '../hardware/inputs/sizedParams.ts';
import type { Address } from '../ui/address.ts';
import type { ViewHelp } from '../ui/help/help.ts';
import { lacking } from '../ui/privateParams.ts';
import type { PrivateName } from '../ui/privateParams.ts';
import { ViewLoadError } from '../ui/ViewBoundary.tsx';

/** The navigation's groups, by what the user wants to do. */
export const GROUPS = {
  course: 'Learn and teach',
  cipher: 'See the cipher',
  designs: 'Explore designs',
  leaks: 'Test for leaks',
  reference: 'Look it up',
};

export interface View {
  /** The first segment of its address. */
  section: string;
  /** Its name in the navigation. The opening page has no name, group or purpose. */
  title?: string;
  /** A group lists its views in the order of `VIEWS`. */
  group?: keyof typeof GROUPS;
  /** One plain sentence that tells a newcomer what it is for. */
  purpose?: string;
  /** Its “What am I looking at?”. */
  help: () => Promise<{ HELP: ViewHelp }>;
  /** The inputs that it does not use, but keeps in its address for other views. */
  ignores?: readonly PrivateName[];
  Component: ComponentType;
}

const ALL_BUT_KEY = ['nonce', 'text', 'hex'] as const;
const ALL_INPUTS = ['key', ...ALL_BUT_KEY] as const;

function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return lazy(async () => {
    try {
      return { default: await load() };
    } catch (cause) {
      throw new ViewLoadError('Its code could not be downloaded. Check the connection.', { cause });
    }
  });
}

/** For a view that offers the user's own designs, which must be known before it reads its address. */
function withOwnDesigns(load: () => Promise<ComponentType>): ComponentType {
  const stored = async (): Promise<void> =>
    (await import('../hardware/storedDesigns.ts')).loadStoredDesigns();
  return onDemand(async () => (await Promise.all([load(), stored()]))[0]);
}

export const HOME: View = {
  section: '',
  help: () => import('../views/home/help.tsx'),
  ignores: ALL_INPUTS,
  Component: onDemand(async () => (await import('../views/home/HomeView.tsx')).HomeView),
};

/** Shown above whichever view a lesson has opened. */
export const LessonBar = onDemand(
  async () => (await import('../views/lessons/LessonBar.tsx')).LessonBar,
);

/** Holds the whole page as its preview, while the address names a draft's. */
export const LessonEditor = onDemand(
  async () => (await import('../views/lessons/editor/Editor.tsx')).Editor,
);

export const AddFrameDialog = onDemand(
  async () => (await import('../views/lessons/editor/AddFrameDialog.tsx')).AddFrameDialog,
);

export function viewAt(path: string): View | undefined {
  return VIEWS.find(({ section }) => section === path.split('/')[1]);
}

/** Of the inputs that the address lists as `omitted`, or as replaced by the `example`, those that its view uses. */
export function lackedByView({ path, query }: Address, list: 'omitted' | 'example'): PrivateName[] {
  if (!query[list]) return [];
  const { ignores = [] } = viewAt(path) ?? HOME;
  const unused = [...ignores, ...ignores.map(listOf), ...unreadParams({ path, query })];
  return lacking(query[list], query).filter((name) => !unused.includes(name));
}

export const VIEWS: readonly View[] = [
  HOME,
  {
    section: 'lessons',
    title: 'Lessons',
    group: 'course',
    purpose: 'Follow a four-week course, or teach from it.',
    ignores: ALL_INPUTS,
    help: () => import('../views/lessons/help.tsx'),
    Component: onDemand(async () => (await import('../views/lessons/LessonsView.tsx')).LessonsView),
  },
  {
    section: 'write',
    title: 'Write a lesson',
    group: 'course',
    purpose: 'Make your own lesson from the views, and share it as a link or a file.',
    help: () => import('../views/lessons/editor/help.tsx'),
    ignores: ALL_INPUTS,
    Component: onDemand(
      async () => (await import('../views/lessons/editor/WriteView.tsx')).WriteView,
    ),
  },
  {
    section: 'homework',
    title: 'Homework',
    group: 'course',
    purpose: 'Do an assignment with your own numbers, or set one for a class.',
    help: () => import('../views/lessons/homework/help.tsx'),
    ignores: ALL_INPUTS,
    Component: onDemand(
      async () => (await import('../views/lessons/homework/HomeworkView.tsx')).HomeworkView,
    ),
  },
  {
    section: 'marking',
    title: 'Marking',
    group: 'course',
    purpose: 'Mark a class’s answer files, and save a table of marks.',
    help: () => import('../views/lessons/homework/help.tsx'),
    ignores: ALL_INPUTS,
    Component: onDemand(
      async () => (await import('../views/lessons/homework/MarkingView.tsx')).MarkingView,
    ),
  },
  {
    section: 'stream',
    title: 'Stream cipher',
    group: 'cipher',
    purpose: 'See what a cipher is for, and what a reused nonce gives away.',
    help: () => import('../views/stream/help.tsx'),
    ignores: ['hex'],
    Component: onDemand(async () => (await import('../views/stream/StreamView.tsx')).StreamView),
  },
  {
    section: 'rounds',
    title: 'Rounds',
    group: 'cipher',
    purpose: 'Watch ChaCha20 mix a key into a block of keystream.',
    help: () => import('../views/rounds/help.tsx'),
    Component: onDemand(async () => (await import('../views/rounds/RoundsView.tsx')).RoundsView),
  },
  {
    section: 'record',
    title: 'TLS',
    group: 'cipher',
    purpose: 'See one web message encrypted and authenticated.',
    ignores: ALL_BUT_KEY,
    help: () => import('../views/record/help.tsx'),
    Component: onDemand(async () => (await import('../views/record/RecordView.tsx')).RecordView),
  },
  {
    section: 'software',
    title: 'Software',
    group: 'cipher',
    purpose: 'See what makes software fast, and how its timing can leak.',
    help: () => import('../views/software/help.tsx'),
    Component: onDemand(
      async () => (await import('../views/software/SoftwareView.tsx')).SoftwareView,
    ),
  },
  {
    section: 'architectures',
    title: 'Architectures',
    group: 'designs',
    purpose: 'Step through a ChaCha20 circuit, one clock cycle at a time.',
    help: () => import('../views/architectures/help.tsx'),
    Component: withOwnDesigns(
      async () => (await import('../views/architectures/ArchitectureView.tsx')).ArchitectureView,
    ),
  },
  {
    section: 'race',
    title: 'Race',
    group: 'designs',
    purpose: 'Run several circuits on one message, and see which wins.',
    help: () => import('../views/race/help.tsx'),
    Component: withOwnDesigns(async () => (await import('../views/race/RaceView.tsx')).RaceView),
  },
  {
    section: 'timing',
    title: 'Timing',
    group: 'designs',
    purpose: 'Find the slowest path, which limits a circuit’s clock.',
    ignores: ALL_INPUTS,
    help: () => import('../views/timing/help.tsx'),
    Component: withOwnDesigns(
      async () => (await import('../views/timing/TimingView.tsx')).TimingView,
    ),
  },
  {
    section: 'tradeoffs',
    title: 'Trade-offs',
    group: 'designs',
    purpose: 'Compare size with speed, and choose a circuit.',
    ignores: ALL_INPUTS,
    help: () => import('../views/tradeoffs/help.tsx'),
    Component: withOwnDesigns(
      async () => (await import('../views/tradeoffs/TradeoffsView.tsx')).TradeoffsView,
    ),
  },
  {
    section: 'source',
    title: 'Source',
    group: 'designs',
    purpose: 'Read and download each circuit’s SystemVerilog.',
    help: () => import('../views/source/help.tsx'),
    Component: withOwnDesigns(
      async () => (await import('../views/source/SourceView.tsx')).SourceView,
    ),
  },
  {
    section: 'workbench',
    title: 'Workbench',
    group: 'designs',
    purpose: 'Edit a circuit or bring your own, then check and test it.',
    ignores: ALL_INPUTS,
    help: () => import('../views/workbench/help.tsx'),
    Component: withOwnDesigns(
      async () => (await import('../views/workbench/WorkbenchView.tsx')).WorkbenchView,
    ),
  },
  {
    section: 'oscilloscope',
    title: 'Oscilloscope',
    group: 'leaks',
    purpose: 'See how a simulated circuit’s power use gives data away.',
    help: () => import('../views/oscilloscope/help.tsx'),
    Component: withOwnDesigns(
      async () => (await import('../views/oscilloscope/OscilloscopeView.tsx')).OscilloscopeView,
    ),
  },
  {
    section: 'attack',
    title: 'Attack',
    group: 'leaks',
    purpose: 'Recover a secret key from simulated power traces.',
    ignores: ALL_BUT_KEY,
    help: () => import('../views/attack/help.tsx'),
    Component: onDemand(async () => (await import('../views/attack/AttackView.tsx')).AttackView),
  },
  {
    section: 'masking',
    title: 'Masking',
    group: 'leaks',
    purpose: 'Hide a secret by splitting it into random shares.',
    ignores: ALL_INPUTS,
    help: () => import('../views/masking/help.tsx'),
    Component: onDemand(async () => (await import('../views/masking/MaskingView.tsx')).MaskingView),
  },
  {
    section: 'leakage',
    title: 'Leakage',
    group: 'leaks',
    purpose: 'Test your own power traces for leaks, and write a report.',
    ignores: ALL_INPUTS,
    help: () => import('../views/leakage/help.tsx'),
    Component: onDemand(async () => (await import('../views/leakage/LeakageView.tsx')).LeakageView),
  },
  {
    section: 'manual',
    title: 'Manual',
    group: 'reference',
    purpose: 'Read how to use each view, and the methods behind it.',
    ignores: ALL_INPUTS,
    help: () => import('../views/manual/help.tsx'),
    Component: onDemand(async () => (await import('../views/manual/ManualView.tsx')).ManualView),
  },
  {
    section: 'about',
    title: 'About',
    group: 'reference',
    purpose: 'Meet the thesis and the papers that this site rebuilds.',
    ignores: ALL_INPUTS,
    help: () => import('../views/about/help.tsx'),
    Component: onDemand(async () => (await import('../views/about/AboutView.tsx')).AboutView),
  },
];

function helpOf({ help }: View): ComponentType {
  return onDemand(async () => {
    const [{ HelpContent }, { HELP }] = await Promise.all([
      import('../ui/help/HelpContent.tsx'),
      help(),
    ]);
    return () => createElement(HelpContent, { help: HELP });
  });
}

/** What the help panel shows for each view. */
export const HELP_CONTENTS = new Map(VIEWS.map((view) => [view, createElement(helpOf(view))]));
