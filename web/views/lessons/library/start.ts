import { currentAddress, navigate } from '../../../ui/address.ts';
import { showNotice } from '../../../ui/notices.ts';
import { addressOf, findPlace } from '../place.ts';
import { loadLesson } from './index.ts';

/** Replaces `#/lessons/NAME` with the lesson's first step or, if it cannot be loaded, with the list. */
export async function startLesson(written: string): Promise<void> {
  const opened = currentAddress().path;
  // A browser escapes any letter outside ASCII.
  const name = new URLSearchParams(`name=${written}`).get('name') ?? '';
  const [lesson = ''] = name.split('.');
  const failure = await loadLesson(lesson).then(
    () => undefined,
    (error: unknown) => (error as Error).message,
  );
  const { path, query } = currentAddress();
  if (path !== opened) return;
  const place = failure === undefined && findPlace(name);
  if (failure)
    showNotice(failure.replace(/^(There is no lesson .*)\.$/, '$1; here are all of them.'));
  navigate(place ? addressOf(place, query) : { path: '/lessons', query }, 'replace');
}
