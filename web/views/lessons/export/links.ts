/** The links on slides and sheets. */
import { frameLink, lessonLink } from '../library/links.ts';
import type { Place } from '../place.ts';

/** PowerPoint and Word do not follow a link of more than about 2,080 characters. */
export const MOST_LINK_LENGTH = 2000;

/** A draft's link holds the whole lesson. If that is too long, this gives the view's frame alone. */
export function linkFor(place: Place): string {
  const whole = lessonLink(place);
  return whole.length <= MOST_LINK_LENGTH ? whole : frameLink(place);
}

/** Whether the link opens only on the computer that serves the site. */
export function isLocal(link: string): boolean {
  return /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}
