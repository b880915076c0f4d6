/** The kinds of `TraceError` that readers tell apart. */
import { TraceError } from './bytes.ts';
import type { Answer, Choices, Topic } from './capture.ts';

/** A sound file of a kind that is not read. Among other files, it can be passed over. */
export class WrongKind extends TraceError {}

export interface Remedies {
  /** The options of the command that answer the question. */
  options?: string;
  answers?: Answer[];
  /** An answer that the files themselves settle. It is taken unasked, with this warning. */
  evident?: { choices: Choices; warning: string };
  /** The path of a file that must be mended or replaced. */
  culprit?: string;
}

/** Something that another choice would put right. */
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
export class Unrecognised extends Question {
  constructor(name: string) {
    super(
      'raw',
      `${name} is in no format that is recognised. If it is raw samples, give their type and the length of a trace.`,
      { options: '--raw DTYPE --samples N' },
    );
  }
}

/** A fault as a question, whose culprit is the file that its message names first. */
export function blamed(fault: TraceError, files: { path: string }[], about: Topic): Question {
  // A member of an archive is named after it, as in `set.zip, member a.npy`.
  const text = fault.message.replace(', member ', '/');
  const named = files.filter(({ path }) => text.includes(path));
  const [culprit] = named.sort(
    (a, b) => text.indexOf(a.path) - text.indexOf(b.path) || b.path.length - a.path.length,
  );
  return new Question(about, fault.message, { culprit: culprit?.path });
}
