import { useEffect, useLayoutEffect, useMemo } from 'react';
import { currentAddress, navigate, useAddress } from '../../../ui/address.ts';
import { reportDamage, showNotice } from '../../../ui/notices.ts';
import { useStore } from '../../../ui/store.ts';
import { findPlace, placeIn, withStepsScene } from '../place.ts';
import type { Place } from '../place.ts';
import { findLesson, loadLesson } from './index.ts';
import { loadedLessons } from './loaded.ts';

function leaveLesson(name: string, reason: string): void {
  const { path, query } = currentAddress();
  if (query.lesson?.split('.')[0] !== name) return;
  if (name.includes('_')) showNotice(reason);
  else reportDamage(['lesson']);
  navigate({ path, query: { ...query, lesson: '' } }, 'replace');
}

/** The place that the address names, once its lesson has loaded. If it cannot, a notice says why. */
export function usePlace(): Place | undefined {
  const placeName = useAddress(({ query }) => query.lesson ?? '');
  const [name = ''] = placeName.split('.');
  useStore(loadedLessons);
  const lesson = findLesson(name);
  useEffect(() => {
    if (name && !findPlace(name))
      loadLesson(name).catch((error: unknown) => leaveLesson(name, (error as Error).message));
  }, [name]);
  const place = useMemo(() => lesson && placeIn(lesson, placeName), [lesson, placeName]);
  useLayoutEffect(() => {
    const mended = place && withStepsScene(place, currentAddress());
    if (mended) navigate(mended, 'replace');
  }, [place]);
  return place;
}
