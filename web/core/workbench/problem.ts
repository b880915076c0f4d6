/** What is wrong with a project, and where. */

interface Place {
  /** A path in the project. */
  file: string;
  line?: number;
  column?: number;
}

export interface Problem extends Partial<Place> {
  message: string;
  /** The part of the bench file's form that can fix it. */
  topic?: 'parameters' | 'ports';
}

function problemText({ file, line, message }: Problem): string {
  return file === undefined ? message : `${file}${line ? `:${line}` : ''}: ${message}`;
}

export class ProjectError extends Error {
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(problemText).join('\n       '));
    this.problems = problems;
  }
}

export function problemsOf(error: unknown): Problem[] {
  return error instanceof ProjectError ? error.problems : [{ message: (error as Error).message }];
}

/** The line, from 1, on which an offset lies. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
