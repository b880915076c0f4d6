/** Links into a lesson that open in another browser, wherever the lesson is kept. */
import { fullUrl } from '../../../ui/address.ts';
import { addressOf, nameOf } from '../place.ts';
import type { Place } from '../place.ts';
import { portableName } from './loaded.ts';

/** The whole URL of a step, or of its answer. It can be thousands of characters long. */
export function lessonLink(place: Place): string {
  const { path, query } = addressOf(place, {});
  const lesson = { ...place.lesson, linkName: portableName(place.lesson) };
  return fullUrl({ path, query: { ...query, lesson: nameOf({ ...place, lesson }) } });
}

/** The URL of a step's frame without the lesson's text, for where `lessonLink` is too long. */
export function frameLink(place: Place): string {
  const { path, query } = addressOf(place, {});
  const own = Object.entries(query).filter(([name]) => name !== 'lesson');
  return fullUrl({ path, query: Object.fromEntries(own) });
}
