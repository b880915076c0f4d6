/** The kinds of `TraceError` that readers tell apart. */
import { TraceError } from './bytes.ts';
import type { Inspection } from './capture.ts';

type Topic = NonNullable<Inspection['question']>['about'];

/** A sound file of a kind that is not read. Among other files, it can be passed over. */
export class WrongKind extends TraceError {}

/** Something that another choice would put right. */
export class Question extends TraceError {
  readonly about: Topic;
  /** The options of the command that answer it. */
  readonly options: string | undefined;

  constructor(about: Topic, message: string, options?: string) {
    super(message);
    this.about = about;
    this.options = options;
  }
}

/** Binary data of no known format, which may be raw samples. */
export class Unrecognised extends Question {
  constructor(name: string) {
    super(
      'raw',
      `${name} is in no format that is recognised. If it is raw samples, give their type and the length of a trace.`,
      '--raw DTYPE --samples N',
    );
  }
}
