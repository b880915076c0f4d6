import { lazy } from 'react';
import type { ReactNode } from 'react';
import { ViewBoundary } from '../../../ui/ViewBoundary.tsx';

const Lists = lazy(async () => ({ default: (await import('./OwnLists.tsx')).OwnLists }));

/** The course page's lessons that are not built in. Their checks are large, and load after the page. */
export function OwnLessons(): ReactNode {
  return (
    <ViewBoundary>
      <Lists />
    </ViewBoundary>
  );
}
