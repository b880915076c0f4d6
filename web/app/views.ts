/** The site's views. Each is loaded when it is first opened. */
import { lazy } from 'react';
import type { ComponentType } from 'react';
import type { Address } from '../ui/address.ts';
import { lacking } from '../ui/privateParams.ts';
import type { PrivateName } from '../ui/privateParams.ts';
import { ViewLoadError } from '../ui/ViewBoundary.tsx';

export interface View {
  /** The first segment of its address. */
  section: string;
  /** Its name in the navigation; the opening page has none. */
  title?: string;
  /** The inputs that it does not use, but keeps in its address for other views. */
  ignores?: readonly PrivateName[];
  Component: ComponentType;
}

const ALL_BUT_KEY = ['nonce', 'text', 'hex'] as const;
const ALL_INPUTS = ['key', ...ALL_BUT_KEY] as const;

function onDemand(load: () => Promise<ComponentType>): ComponentType {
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
  ignores: ALL_INPUTS,
  Component: onDemand(async () => (await import('../views/home/HomeView.tsx')).HomeView),
};

/** Shown above whichever view a lesson has opened. */
export const LessonBar = onDemand(
  async () => (await import('../views/lessons/LessonBar.tsx')).LessonBar,
);

export function viewAt(path: string): View | undefined {
  return VIEWS.find(({ section }) => section === path.split('/')[1]);
}

/** Of the inputs that the address lists as `omitted`, or as replaced by the `example`, those that its view uses. */
export function lackedByView({ path, query }: Address, list: 'omitted' | 'example'): PrivateName[] {
  const { ignores = [] } = viewAt(path) ?? HOME;
  return lacking(query[list], query).filter((name) => !ignores.includes(name));
}

export const VIEWS: readonly View[] = [
  HOME,
  {
    section: 'lessons',
    title: 'Lessons',
    ignores: ALL_INPUTS,
    Component: onDemand(async () => (await import('../views/lessons/LessonsView.tsx')).LessonsView),
  },
  {
    section: 'rounds',
    title: 'Rounds',
    Component: onDemand(async () => (await import('../views/rounds/RoundsView.tsx')).RoundsView),
  },
  {
    section: 'architectures',
    title: 'Architectures',
    Component: withOwnDesigns(
      async () => (await import('../views/architectures/ArchitectureView.tsx')).ArchitectureView,
    ),
  },
  {
    section: 'record',
    title: 'TLS',
    ignores: ALL_BUT_KEY,
    Component: onDemand(async () => (await import('../views/record/RecordView.tsx')).RecordView),
  },
  {
    section: 'race',
    title: 'Race',
    Component: withOwnDesigns(async () => (await import('../views/race/RaceView.tsx')).RaceView),
  },
  {
    section: 'timing',
    title: 'Timing',
    ignores: ALL_INPUTS,
    Component: withOwnDesigns(
      async () => (await import('../views/timing/TimingView.tsx')).TimingView,
    ),
  },
  {
    section: 'tradeoffs',
    title: 'Trade-offs',
    ignores: ALL_INPUTS,
    Component: withOwnDesigns(
      async () => (await import('../views/tradeoffs/TradeoffsView.tsx')).TradeoffsView,
    ),
  },
  {
    section: 'masking',
    title: 'Masking',
    ignores: ALL_INPUTS,
    Component: onDemand(async () => (await import('../views/masking/MaskingView.tsx')).MaskingView),
  },
  {
    section: 'oscilloscope',
    title: 'Oscilloscope',
    Component: withOwnDesigns(
      async () => (await import('../views/oscilloscope/OscilloscopeView.tsx')).OscilloscopeView,
    ),
  },
  {
    section: 'attack',
    title: 'Attack',
    ignores: ALL_BUT_KEY,
    Component: onDemand(async () => (await import('../views/attack/AttackView.tsx')).AttackView),
  },
  {
    section: 'leakage',
    title: 'Leakage',
    ignores: ALL_INPUTS,
    Component: onDemand(async () => (await import('../views/leakage/LeakageView.tsx')).LeakageView),
  },
  {
    section: 'software',
    title: 'Software',
    Component: onDemand(
      async () => (await import('../views/software/SoftwareView.tsx')).SoftwareView,
    ),
  },
  {
    section: 'source',
    title: 'Source',
    Component: withOwnDesigns(
      async () => (await import('../views/source/SourceView.tsx')).SourceView,
    ),
  },
  {
    section: 'workbench',
    title: 'Workbench',
    ignores: ALL_INPUTS,
    Component: withOwnDesigns(
      async () => (await import('../views/workbench/WorkbenchView.tsx')).WorkbenchView,
    ),
  },
];
