/** Navigation between the pages of homework. */
import { currentAddress, displayQuery, navigate } from '../../../ui/address.ts';
import type { Query } from '../../../ui/address.ts';
import { loadLesson } from '../library/index.ts';
import { addressOf, placeIn } from '../place.ts';
import type { Work } from './storage.ts';

export function goTo(path: string, query: Query = {}, mode: 'push' | 'replace' = 'push'): void {
  navigate({ path, query: { ...displayQuery(currentAddress().query), ...query } }, mode);
}

/** Without a step, to the first. */
export async function goToStep(work: Work, step = ''): Promise<void> {
  const place = placeIn(await loadLesson(work.id), `${work.id}.${step}`);
  if (place) navigate(addressOf(place, currentAddress().query));
}
