/** The content of “What am I looking at?”. Each view exports a `HELP` from its own `help.tsx`. */
import type { ReactNode } from 'react';
import type { Address } from '../address.ts';

/** A mark from `marks.tsx`, drawn as the view draws it, and what it means. */
export type LegendEntry = readonly [mark: ReactNode, meaning: string];

/** Keys as they are printed, any one of which does it, and what they do. */
export type KeyEntry = readonly [keys: readonly string[], action: string];

/** The help for one scene, or for several that look alike. */
export interface Topic {
  title: string;
  /** One to three short paragraphs, for someone who has never seen the view. */
  text: readonly string[];
  legend: readonly LegendEntry[];
  /** The panel adds the keys that work everywhere. */
  keys: readonly KeyEntry[];
  /** A page of docs/ without `.md`, and perhaps an anchor: `guide/rounds#diffusion`. */
  manual: string;
}

export interface ViewHelp {
  topics: readonly Topic[];
  /** The one that fits the screen. Without this, or if it finds none, the first is shown. For `screen`, see screen.ts. */
  topicAt?: (address: Address, screen: string) => Topic | undefined;
}
