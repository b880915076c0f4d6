/** Text for people and for programs. All that goes to standard output goes through here. */
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { getSystemErrorMap } from 'node:util';

const STANDARD_OUTPUT = 1;
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]/gu;
/** Starts a further line of an error message, under the first. */
const CONTINUATION = '\n       ';

/** Such as “Cannot read a.bin: no such file or directory.” */
export function systemError(action: string, cause: unknown): Error {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return new Error(`Cannot ${action}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`, {
    cause,
  });
}

/** Replaces control characters, which a file name can hold and a terminal would act on. */
export function printable(text: string): string {
  return text.replace(CONTROLS, '\ufffd');
}

/** `JSON.stringify` escapes only the control characters below U+0020, so this escapes the rest. */
function printableJson(text: string): string {
  return text.replace(CONTROLS, (found) =>
    found === '\n' ? found : `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printError({ message }: Error): void {
  console.error(`error: ${message.split(CONTINUATION).map(printable).join(CONTINUATION)}`);
}

function outputFailed(cause: unknown): never {
  printError(systemError('write to standard output', cause));
  process.exit(1);
}

let readerLeft = false;

/**
 * A reader such as `head` may close the pipe early. The command then carries on without printing,
 * so that it still finishes its files and exits with its own status.
 */
export function watchStandardOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') outputFailed(error);
    readerLeft = true;
  });
}

/** Writes `text` without escaping it. */
export function write(text: string, done?: () => void): void {
  if (process.stdout instanceof Socket && !readerLeft) {
    process.stdout.write(text, done);
    return;
  }
  try {
    // Node's stream for a file does not notice when a full disk takes only part of a write.
    if (!readerLeft) writeFileSync(STANDARD_OUTPUT, text);
  } catch (error) {
    outputFailed(error);
  }
  done?.();
}

export function printLine(text = ''): void {
  write(`${printable(text)}\n`);
}

/** Prints to standard error, so that standard output holds only the result. */
export function printAside(text: string): void {
  console.error(printable(text));
}

export function printJson(value: unknown): void {
  write(`${printableJson(JSON.stringify(value, null, 2))}\n`);
}

/** Waits for a slow reader, so that the text is never all in memory. */
export async function printJsonChunks(chunks: Iterable<string>): Promise<void> {
  for (const chunk of chunks) {
    if (readerLeft) return;
    await new Promise<void>((done) => write(printableJson(chunk), done));
  }
}

export function printTable(rows: string[][], print: (line: string) => void = printLine): void {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    print(
      row
        .map((cell, column) => (column < row.length - 1 ? cell.padEnd(width(column)) : cell))
        .join('  '),
    );
  }
}

/** Rewrites one line on a terminal, and is silent anywhere else. Empty text clears the line. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
