/** The command's arguments for a list of files, shortened to folders and patterns where those match exactly. */
import { groupedBy } from '../trace-files/numbering.ts';
import { commonFolder, holdersOf } from '../trace-files/paths.ts';
import { pathWord, patternWord } from './shell.ts';
import type { ShellWord } from './shell.ts';

const MOST_LISTED = 6;
/** A shell could not pass on the names of many more. */
const MOST_MATCHED = 5000;

/** The text around the numbers that differ between these paths. */
function piecesOf(paths: string[]): string[] {
  const split = paths.map((path) => path.split(/(\d+)/));
  const pieces = [''];
  for (const [at, part] of (split[0] ?? []).entries()) {
    pieces.push(...(split.every((own) => own[at] === part) ? [`${pieces.pop()}${part}`] : ['']));
  }
  return pieces;
}

/** As a shell would, without backtracking. */
function matches(pieces: string[], path: string): boolean {
  if (pieces.join('').split('/').length !== path.split('/').length) return false;
  const [first = '', ...rest] = pieces;
  const last = rest.pop() ?? '';
  let at = first.length;
  for (const piece of rest) {
    const found = path.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return path.startsWith(first) && path.slice(at).endsWith(last);
}

/**
 * A numbered series becomes a pattern, and a very long one its folder, unless that would take in
 * another of the `known` files on disk. `folders` are named whole wherever they can be.
 */
export function fileWords(paths: string[], known: string[], folders: string[] = []): ShellWord[] {
  const [wanted, onDisk] = [new Set(paths), new Set(known)];
  const others = known.filter((path) => !wanted.has(path));
  const mixed = new Set(others.flatMap(holdersOf));
  const whole = new Set(folders.filter((folder) => !mixed.has(folder)));
  const named = new Set(paths.map((path) => holdersOf(path).find((at) => whole.has(at)) ?? path));
  const series = groupedBy([...named], (path) => path.replace(/\d+/g, '0'));
  return [...series.values()].flatMap((members) => {
    if (members.length <= MOST_LISTED || !members.every((path) => onDisk.has(path)))
      return members.map(pathWord);
    const folder = commonFolder(members).slice(0, -1);
    if (members.length > MOST_MATCHED && (folder ? !mixed.has(folder) : others.length === 0))
      return pathWord(folder || '.');
    const pieces = piecesOf(members);
    return others.some((path) => matches(pieces, path))
      ? members.map(pathWord)
      : patternWord(pieces);
  });
}
