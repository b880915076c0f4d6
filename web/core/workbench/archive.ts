/** Projects from the files that a user imports, and back to a ZIP that the command can run. */
import { strToU8, unzipSync, zipSync } from 'fflate';
import { z } from '../text/zod.ts';
import { resolvePath } from '../elaboration/paths.ts';
import { mentionedFiles } from '../elaboration/verilogText.ts';
import { baseName, commonFolder, isIgnoredFile } from '../trace-files/paths.ts';
import { MOST_BYTES, MOST_FILES, SIZE_LIMIT } from './limits.ts';
import { PROJECT_SCHEMA, PROJECT_VERSION, sourceText } from './project.ts';
import type { Project } from './project.ts';
import { proposeProject } from './proposeProject.ts';

/** Beside the files in an exported project: all that they do not say. */
const ABOUT_FILE = 'chacha-lab-project.json';
const ABOUT = PROJECT_SCHEMA.pick({ title: true, start: true, original: true }).extend({
  version: z.int(),
  bench: z.string(),
});
const ALWAYS_READ = /\.(s?vh?|svi|inc|ya?ml)$|(^|\/)chacha-lab-project\.json$/i;
const MOST_ZIP_BYTES = 2 ** 29;

export type NewProject = Pick<Project, 'title' | 'start' | 'original' | 'current'>;

export interface ImportedFile {
  path: string;
  size: number;
  bytes: () => Uint8Array | Promise<Uint8Array>;
}

/** Lists a ZIP's files, and inflates each only if it is asked for. */
async function opened(zip: ImportedFile): Promise<ImportedFile[]> {
  if (zip.size > MOST_ZIP_BYTES) throw new Error(`${zip.path} is too large. ${SIZE_LIMIT}`);
  const archive = await zip.bytes();
  const entries: ImportedFile[] = [];
  function unzipped(
    filter: (entry: { name: string; originalSize: number }) => boolean,
  ): Record<string, Uint8Array> {
    try {
      return unzipSync(archive, { filter });
    } catch (cause) {
      throw new Error(`${zip.path} is damaged or encrypted, or is not a ZIP file.`, { cause });
    }
  }
  unzipped(({ name, originalSize: size }) => {
    const bytes = (): Uint8Array =>
      unzipped((entry) => entry.name === name)[name] ?? new Uint8Array();
    if (!name.endsWith('/'))
      entries.push({ path: resolvePath('', name).replace(/^(\.\.\/|\/)+/, ''), size, bytes });
    return false;
  });
  return entries;
}

/** Reads the Verilog and YAML, and then whatever those mention. A repository's other files are left alone. */
async function textsOf(imported: ImportedFile[]): Promise<Map<string, string>> {
  const isExported = imported.some(({ path }) => baseName(path) === ABOUT_FILE);
  const wanted = new Set(imported.filter(({ path }) => isExported || ALWAYS_READ.test(path)));
  const texts = new Map<string, string>();
  let size = 0;
  for (const file of wanted) {
    // The original is a second copy of files that are counted already.
    size +=
      baseName(file.path) === ABOUT_FILE ? Math.max(0, file.size - 2 * MOST_BYTES) : file.size;
    if (size > MOST_BYTES || wanted.size > MOST_FILES + 1)
      throw new Error(`These files are too many or too large. ${SIZE_LIMIT}`);
    if (texts.has(file.path))
      throw new Error(
        `There are two files named ${file.path}. Drop the folder that holds them both.`,
      );
    const text = sourceText(await file.bytes());
    texts.set(file.path, text);
    const names = mentionedFiles(text).map(({ name }) => baseName(resolvePath('', name)));
    for (const other of imported) if (names.includes(baseName(other.path))) wanted.add(other);
  }
  return texts;
}

function aboutIn(text: string): z.infer<typeof ABOUT> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // The schema refuses it below.
  }
  if (z.object({ version: z.int().gt(PROJECT_VERSION) }).safeParse(json).success)
    throw new Error('This project needs a newer release of ChaCha Lab.');
  const { data } = ABOUT.safeParse(json);
  if (!data)
    throw new Error(
      `${ABOUT_FILE} is damaged. Remove it, and the other files will open as a new project.`,
    );
  return data;
}

export async function projectFrom(given: ImportedFile[]): Promise<NewProject> {
  const listed = await Promise.all(
    given.map(async (file) => (/\.zip$/i.test(file.path) ? opened(file) : [file])),
  );
  const imported = listed.flat().filter(({ path }) => !isIgnoredFile(path));
  const texts = await textsOf(imported);
  const root = commonFolder([...texts.keys()]);
  const { [ABOUT_FILE]: aboutText, ...files } = Object.fromEntries(
    [...texts].map(([path, text]) => [path.slice(root.length), text]),
  );
  if (aboutText !== undefined) {
    const { title, start, original, bench } = aboutIn(aboutText);
    return { title, start, original, current: { bench, files } };
  }
  const current = proposeProject(
    files,
    imported.map(({ path }) => path),
  );
  const [, top = 'Your core'] = /^top\s*:\s*(\w+)/m.exec(current.files[current.bench] ?? '') ?? [];
  return { title: top, original: current, current };
}

export function projectZip({ id, title, start, original, current }: Project): Uint8Array {
  const about = JSON.stringify({
    version: PROJECT_VERSION,
    title,
    start,
    bench: current.bench,
    original,
  });
  const entries = Object.entries({ ...current.files, [ABOUT_FILE]: about });
  return zipSync(
    Object.fromEntries(
      entries.map(([path, text]) => [
        `${id}/${resolvePath('/', path)
          .slice(1)
          .replace(/^(\.\.\/)+/, '')}`,
        strToU8(text),
      ]),
    ),
  );
}
