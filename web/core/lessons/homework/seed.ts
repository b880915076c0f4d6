/** The lecturer's seed. Its last character checks the others, so that a student's slip in copying shows. */
import { SEED } from './schema.ts';

/** Without those that are easily confused. Their number is prime, so any one wrong or exchanged pair shows. */
const CHARACTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const DRAWN = 7;

/** For a student who has been given no seed. */
export const PRACTICE_SEED = 'practice';

function checked(places: number[]): string {
  const check = places.reduce((sum, place, at) => sum + place * (at + 1), 0);
  return [...places, check].map((place) => CHARACTERS.charAt(place % CHARACTERS.length)).join('');
}

export function freshSeed(): string {
  return checked(Array.from(crypto.getRandomValues(new Uint32Array(DRAWN)), (each) => each % CHARACTERS.length));
}

/** Whether `freshSeed` could have given it. A lecturer may also write any other seed in the file. */
export function isIntact(seed: string): boolean {
  const places = Array.from(seed.slice(0, DRAWN), (each) => CHARACTERS.indexOf(each));
  return seed.length === DRAWN + 1 && checked(places) === seed;
}

export function readSeed(typed: string): string {
  const { data, error } = SEED.safeParse(typed);
  if (error) throw new Error(`${error.issues[0]?.message}.`);
  return data;
}
