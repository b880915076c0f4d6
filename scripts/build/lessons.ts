/** Checks the lessons' YAML files, and gives them to the site as data. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Plugin } from 'vite';
import type { z } from 'zod';
import { lessonId } from '../../web/core/lessons/markup.ts';
import { ERRATA, GLOSSARY, REFERENCES } from '../../web/core/lessons/schema.ts';
import { readLesson, readYaml } from '../../web/core/lessons/read.ts';
import { inProject } from '../support/paths.ts';

const PAGES: Record<string, z.ZodType> = {
  glossary: GLOSSARY,
  references: REFERENCES,
  errata: ERRATA,
};
const CONTENT = /[\\/]web[\\/](views|core)[\\/]lessons[\\/].*\.ya?ml$/;

function checkName(file: string): void {
  const others = readdirSync(dirname(file)).filter((name) => name !== basename(file));
  if ([...Object.keys(PAGES), '', ...others.map(lessonId)].includes(lessonId(file)))
    throw new Error(
      'Links name a lesson by its file, so it needs a name that no other lesson or page has',
    );
}

function readContent(file: string, source: string): unknown {
  const page = basename(dirname(file)) === 'reference' ? PAGES[lessonId(file)] : undefined;
  if (page) return readYaml(page, source);
  checkName(file);
  const glossary = readFileSync(inProject('web/views/lessons/reference/glossary.yaml'), 'utf8');
  return readLesson(source, readYaml(GLOSSARY, glossary));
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
