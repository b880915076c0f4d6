/** The kinds of `TraceError` that readers tell apart. */
import { TraceError } from './bytes.ts';
import type { Answer, Choices, Topic } from './capture.ts';

/** A valid file of a kind that is not read. It can be skipped if there are other files. */
export class UnsupportedFile extends TraceError {}

export interface Remedies {
  /** The options of the command that answer the question. */
  options?: string;
  answers?: Answer[];
  /**
   * An answer that the files make certain. It is applied without asking, and gives this warning.
   */
  inferred?: { choices: Choices; warning: string };
  /** The path of a file that must be repaired or replaced. */
  culprit?: string;
}

/** An error that the user can resolve by making a choice. */
export class Question extends TraceError {
  readonly about: Topic;
  readonly remedies: Remedies;

  constructor(about: Topic, message: string, remedies: Remedies = {}) {
    super(message);
    this.about = about;
    this.remedies = remedies;
  }
}

/** Binary data of no known format, which may be raw samples. */
export class UnrecognisedFormat extends Question {
  constructor(name: string) {
    super(
      'raw',
      `${name} is in no format that is recognised. If it is raw samples, give their type and the length of a trace.`,
      { options: '--raw DTYPE --samples N' },
    );
  }
}

/** Turns an error into a question, blaming the first file that its message names. */
export function asQuestion(fault: TraceError, files: { path: string }[], about: Topic): Question {
  // Messages name an archive's member as `set.zip, member a.npy`, where its path has a slash.
  const text = fault.message.replace(', member ', '/');
  const named = files.filter(({ path }) => text.includes(path));
  const [culprit] = named.sort(
    (a, b) => text.indexOf(a.path) - text.indexOf(b.path) || b.path.length - a.path.length,
  );
  return new Question(about, fault.message, { culprit: culprit?.path });
}
