/** The content files, which the build has checked. */
import { declarePublic } from '../../ui/address.ts';
import { lessonOf } from '../../core/lessons/lesson.ts';
import type { Lesson } from '../../core/lessons/lesson.ts';
import { lessonId, slug } from '../../core/lessons/markup.ts';
import type { Errata, Glossary, LessonFile, References } from '../../core/lessons/schema.ts';

const FILES = import.meta.glob<LessonFile>('./content/*.{yaml,yml}', {
  eager: true,
  import: 'default',
});
const PAGES = import.meta.glob('./reference/*.yaml', { eager: true, import: 'default' });

export const LESSONS: readonly Lesson[] = Object.entries(FILES)
  .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
  .map(([file, lesson]) => lessonOf(lessonId(file), lesson));

export const GLOSSARY = (PAGES['./reference/glossary.yaml'] as Glossary)
  .map((entry) => ({ ...entry, id: slug(entry.term) }))
  .sort((a, b) => a.id.localeCompare(b.id, 'en'));
export const REFERENCES = PAGES['./reference/references.yaml'] as References;
export const ERRATA = PAGES['./reference/errata.yaml'] as Errata;

declarePublic(
  [
    ...LESSONS.flatMap(({ steps }) => steps.flatMap((step) => [step.view, step.question?.reveal])),
    ...[...GLOSSARY, ...REFERENCES, ...ERRATA.flatMap(({ errors }) => errors)].map(
      ({ view }) => view,
    ),
  ].filter((link) => link !== undefined),
);
