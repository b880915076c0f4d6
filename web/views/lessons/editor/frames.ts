/** From the frame on screen to a step's link. */
import type { Draft } from '../../../core/lessons/draft.ts';
import { localNeedOf } from '../../../core/lessons/frames.ts';
import { formatFullLink, parseAddress } from '../../../ui/address.ts';
import type { Address } from '../../../ui/address.ts';
import type { Frame } from '../../../ui/currentFrame.ts';
import { isPrivate, lacking, nounsOf } from '../../../ui/privateParams.ts';
import type { PrivateName } from '../../../ui/privateParams.ts';
import { LESSONS } from '../course.ts';
import { addressOf } from '../place.ts';
import type { Place } from '../place.ts';

/** What the editor needs of the site's list of views, which it cannot import. */
export interface ViewInfo {
  section: string;
  title?: string;
  group?: string;
  ignores?: readonly PrivateName[];
}

export function viewOf(views: readonly ViewInfo[], path: string): ViewInfo | undefined {
  return views.find(({ section }) => section === path.split(/[/?]/)[1]);
}

/** The opening page has no title in the site's list. */
export function viewTitle(views: readonly ViewInfo[], path: string): string | undefined {
  return /^\/(\?|$)/.test(path) ? 'Opening page' : viewOf(views, path)?.title;
}

/** These belong to the reader, the tab or the browser, and not to the frame. */
const NOT_OF_FRAME = 'v lesson present theme embed omitted example ref draft'.split(' ');

function linkOf({ path, query }: Address, without: readonly string[]): string {
  const kept = Object.entries(query).filter(([name]) => !without.includes(name));
  return formatFullLink({ path, query: Object.fromEntries(kept) })
    .replace(/^#([^?]*\?)v=\w+&|^#/, '$1')
    .replace(/%7B(\w+)%7D/g, '{$1}');
}

interface Framed {
  steps: readonly { view: string; question?: { reveal?: string | undefined } | undefined }[];
}

function pairsIn({ steps }: Framed): string[] {
  return steps
    .flatMap(({ view, question }) => [view, question?.reveal ?? ''])
    .flatMap((link) => Object.entries(parseAddress(link).query).map((pair) => pair.join('=')));
}

const PUBLISHED = new Set(LESSONS.flatMap(pairsIn));

/** The typed keys and messages in an address, but for those that our own lessons publish. */
export function typedIn({ path, query }: Address): PrivateName[] {
  return Object.keys(query)
    .filter((name) => isPrivate(name, path))
    .filter((name) => /[^{},]/.test(query[name]?.replace(/\{\w+\}/g, '') ?? ''))
    .filter((name) => !PUBLISHED.has(`${name}=${query[name]}`));
}

/**
 * What is still as the preview set it goes back to what the step's link says. So `{cycle}` stays,
 * and a sample student's key does not get in.
 */
export function asWritten({ path, query }: Address, shown: string, written: string): Address {
  const [preview, step] = [parseAddress(shown), parseAddress(written)];
  const pairs = Object.entries(query).flatMap(([name, value]) => {
    const kept = value === preview.query[name] ? step.query[name] : value;
    return kept === undefined ? [] : [[name, kept] as const];
  });
  return { path: path === preview.path ? step.path : path, query: Object.fromEntries(pairs) };
}

/** A frame as a step's link, with whatever its author must first be asked. */
export interface Proposal {
  link: string;
  /** Such as “key and message”, if it has typed inputs that the lesson does not have yet. */
  typed: string;
  withoutTyped: string;
  /** The typed inputs that a pasted link left out. */
  omitted: string;
  localNeed: string | undefined;
}

export function proposalOf(frame: Frame, views: readonly ViewInfo[], draft?: Draft): Proposal {
  const { address } = frame;
  const { ignores = [] } = viewOf(views, address.path) ?? {};
  const isUsed = (name: PrivateName): boolean => !ignores.includes(name);
  const agreed = draft ? pairsIn(draft) : [];
  const typed = typedIn(address)
    .filter(isUsed)
    .filter((name) => !agreed.includes(`${name}=${address.query[name]}`));
  const link = linkOf(address, [...NOT_OF_FRAME, ...ignores]);
  return {
    link,
    typed: nounsOf(typed),
    withoutTyped: linkOf(address, [...NOT_OF_FRAME, ...ignores, ...typed]),
    omitted: nounsOf(lacking(address.query.omitted, address.query).filter(isUsed)),
    localNeed: frame.localNeed ?? localNeedOf(link),
  };
}

/** Whether the address is another frame than the step's own. A sweep's parameter does not count. */
export function hasMoved(address: Address, place: Place): boolean {
  const without = [...NOT_OF_FRAME, 'speed', place.step.sweep?.param ?? ''];
  const [shown, own] = [address, addressOf(place, {})].map((each) =>
    linkOf(each, without).split(/[?&]/).sort().join(),
  );
  return shown !== own;
}

export function needsAsking({ typed, omitted, localNeed }: Proposal): boolean {
  return Boolean(typed || omitted || localNeed);
}
