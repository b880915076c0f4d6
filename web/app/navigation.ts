/** What the top bar lists: the views, and pages inside them, in groups. */
import { GROUPS, VIEWS } from './views.ts';

export interface Destination {
  path: string;
  title: string;
  purpose: string;
  group: keyof typeof GROUPS;
}

export interface Group {
  title: string;
  destinations: readonly Destination[];
}

const GLOSSARY: Destination = {
  path: '/lessons/glossary',
  title: 'Glossary',
  purpose: 'Look up a term, such as nonce, share or t-test.',
  group: 'reference',
};

const DESTINATIONS: readonly Destination[] = [
  GLOSSARY,
  ...VIEWS.flatMap(({ section, title, purpose, group }) =>
    title && purpose && group ? [{ path: `/${section}`, title, purpose, group }] : [],
  ),
];

export const NAVIGATION: readonly Group[] = Object.entries(GROUPS).map(([id, title]) => ({
  title,
  destinations: DESTINATIONS.filter(({ group }) => group === id),
}));

/** The glossary comes first in the list, so it is found before the view that holds it. */
export function destinationAt(path: string): Destination | undefined {
  return DESTINATIONS.find((destination) => `${path}/`.startsWith(`${destination.path}/`));
}
