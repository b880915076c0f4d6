/** Text for people and for programs. */
import { getSystemErrorMap } from 'node:util';

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function printTable(rows: string[][]): void {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    console.log(
      row
        .map((cell, column) => (column < row.length - 1 ? cell.padEnd(width(column)) : cell))
        .join('  '),
    );
  }
}

/** Such as “Cannot read a.bin: no such file or directory.” */
export function systemError(action: string, cause: unknown): Error {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return new Error(`Cannot ${action}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`, {
    cause,
  });
}

/** Rewrites one line on a terminal, and is silent anywhere else. Empty text clears the line. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
