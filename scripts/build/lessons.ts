/** Checks the lessons' YAML files, and gives them to the site as data. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { parse } from 'yaml';
import type { z } from 'zod';
import { lessonId, slug, spansOf, stepId } from '../../web/core/lessons/markup.ts';
import { ERRATA, GLOSSARY, LESSON, REFERENCES } from '../../web/core/lessons/schema.ts';
import type { Glossary, LessonFile } from '../../web/core/lessons/schema.ts';

const PAGES: Record<string, z.ZodType> = {
  glossary: GLOSSARY,
  references: REFERENCES,
  errata: ERRATA,
};
const CONTENT = /[\\/]web[\\/]views[\\/]lessons[\\/].*\.ya?ml$/;

/** Such as “steps, number 2, question”. */
function placeOf(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `number ${key + 1}` : String(key)))
    .join(', ');
}

function read<T>(schema: z.ZodType<T>, source: string): T {
  const { data, error } = schema.safeParse(parse(source.replace(/^\uFEFF/, '')));
  if (!error) return data;
  const faults = error.issues.map(
    ({ path, message }) => `${placeOf(path) || 'the file'}: ${message}`,
  );
  throw new Error(faults.join('\n'));
}

export function readLesson(source: string, glossary: Glossary): LessonFile {
  const lesson = read(LESSON, source);
  const terms = new Set(glossary.map(({ term }) => slug(term)));
  const names = lesson.steps.map(stepId);
  for (const [place, step] of lesson.steps.entries()) {
    const { text, question } = step;
    const fail = (fault: string): never => {
      throw new Error(`${placeOf(['steps', place])}: ${fault}`);
    };
    if (!stepId(step) || names.indexOf(stepId(step)) < place)
      fail('Links name a step by its id or its title, so it needs words that no other step has');
    if (!question && text.includes('{answer}')) fail('It has {answer}, but no question');
    for (const span of [text, question?.ask ?? '', ...(question?.hints ?? [])].flatMap(spansOf)) {
      if (span.kind === 'term' && !terms.has(span.term)) fail(`The glossary has no “${span.term}”`);
    }
  }
  return lesson;
}

function checkName(file: string): void {
  const others = readdirSync(dirname(file)).filter((name) => name !== basename(file));
  if ([...Object.keys(PAGES), '', ...others.map(lessonId)].includes(lessonId(file)))
    throw new Error(
      'Links name a lesson by its file, so it needs a name that no other lesson or page has',
    );
}

function readContent(file: string, source: string): unknown {
  const page = basename(dirname(file)) === 'reference' ? PAGES[lessonId(file)] : undefined;
  if (page) return read(page, source);
  checkName(file);
  const glossary = readFileSync(join(dirname(file), '../reference/glossary.yaml'), 'utf8');
  return readLesson(source, read(GLOSSARY, glossary));
}

export function lessonFiles(): Plugin {
  return {
    name: 'lesson-files',
    transform: {
      filter: { id: CONTENT },
      handler(source, file) {
        try {
          return {
            code: `export default ${JSON.stringify(readContent(file, source))};`,
            map: null,
            moduleType: 'js',
          };
        } catch (cause) {
          throw new Error(`${basename(file)}: ${(cause as Error).message}`, { cause });
        }
      },
    },
  };
}
