/** What each class of a partial result stands for, and whether two captures' classes agree. */
import type { ClassMeaning } from '../../web/core/trace-files/capture.ts';
import { quoted } from '../../web/core/trace-files/messages.ts';
import { classNamed } from '../../web/core/trace-files/names.ts';
import { shortDigest } from './digest.ts';

/** An input's value is a digest here. */
export type Meanings = [fixed: ClassMeaning, random: ClassMeaning];

/** Only a digest of an input is saved, since it may be a secret key. */
export function savedMeaning(meaning: ClassMeaning): ClassMeaning {
  if (meaning.kind !== 'input') return meaning;
  const hex = meaning.value.toLowerCase().replace(/0x|[\s:_-]/g, '');
  return { kind: 'input', value: shortDigest(/^[\da-f]+$/.test(hex) ? hex : meaning.value) };
}

function textOf(meaning: ClassMeaning): string {
  if (meaning.kind === 'others') return 'every other input';
  if (meaning.kind === 'input') return `the input with digest ${meaning.value}`;
  return `${meaning.kind === 'set' ? 'the set called' : 'label'} ${quoted(meaning.value)}`;
}

export function meaningsText([fixed, random]: Meanings): string {
  return `${textOf(fixed)} is fixed and ${textOf(random)} is random`;
}

/** Where the random class is, if the meanings say so themselves. Labels 0 and 1 do not. */
function randomPlace(meanings: Meanings): number | undefined {
  const place = meanings.findIndex(
    (meaning) =>
      meaning.kind === 'others' ||
      (meaning.kind !== 'input' && (meaning.value === 'r' || classNamed(meaning.value) === 1)),
  );
  return place < 0 ? undefined : place;
}

const hasInput = (meanings: Meanings): boolean => meanings.some(({ kind }) => kind === 'input');

function areEqual(left: Meanings, right: ClassMeaning[]): boolean {
  return JSON.stringify(left) === JSON.stringify(right);
}

/** An input means the same in every capture, so equal inputs settle it, whatever was swapped. */
export function areOppositeInputs(left: Meanings, right: Meanings): boolean | undefined {
  if (!hasInput(left)) return undefined;
  if (areEqual(left, right)) return false;
  return areEqual(left, right.toReversed()) ? true : undefined;
}

/** Why two captures' fixed classes may not be the same class, and what to do about it. */
export function objectionTo(left: Meanings, right: Meanings): string | undefined {
  if (areEqual(left, right)) return undefined;
  if (hasInput(left) && hasInput(right))
    return 'Different fixed inputs leak differently, and can cancel each other. Test each capture alone';
  const [place, otherPlace] = [randomPlace(left), randomPlace(right)];
  if (place !== undefined && place === otherPlace) return undefined;
  const cause =
    areEqual(left, right.toReversed()) || (place !== undefined && otherPlace !== undefined)
      ? 'Only one of them was made with --swap, which may be a correction or a slip'
      : 'Nothing says which class of one is which class of the other';
  return `${cause}. If they are opposite, exchange one with “chacha-lab tvla PART --swap --save-partial NEW”`;
}
