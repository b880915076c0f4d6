/** What elaboration needs from its surroundings: the text of some files, and a way to run Yosys. */

/** Each file's text, by its path. */
export type Files = Record<string, string>;

/**
 * Runs a script in a folder that holds only `files`. It gives the text of the file `output` that the
 * script wrote or, without one, what the script printed. It rejects with Yosys's diagnostics.
 */
export type RunYosys = (script: string, files: Files, output?: string) => Promise<string>;

export interface Sources {
  top: string;
  parameters: Record<string, number>;
  /** In the order of compilation. */
  files: Files;
  /** Files that the others include or read. */
  headers?: Files;
  /** For the front end. No name in them may be a user's, unless it has been checked. */
  options?: string[];
}

export function allFiles({ files, headers }: Sources): Files {
  return { ...headers, ...files };
}

export function parameterFlags({ parameters }: Pick<Sources, 'parameters'>): string[] {
  return Object.entries(parameters).map(([name, value]) => `-G${name}=${value}`);
}

/** Yosys would take anything else for more options, or for another command. */
const PLAIN_NAME = /^\w[\w./$-]*$/;

/** The command that reads the sources. */
export function readCommand(sources: Sources, ...options: string[]): string {
  const { top, parameters, files, options: own = [] } = sources;
  const paths = Object.keys(files);
  const odd = [top, ...Object.keys(parameters), ...Object.keys(allFiles(sources))].find(
    (name) => !PLAIN_NAME.test(name) || name.split('/').includes('..'),
  );
  if (odd !== undefined)
    throw new Error(
      `Yosys cannot be given the name “${odd}”. Use letters, digits and underscores.`,
    );
  return [
    'read_slang -j 1',
    ...own,
    ...options,
    '--top',
    top,
    ...parameterFlags(sources),
    ...paths,
  ].join(' ');
}
