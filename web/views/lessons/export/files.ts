/** The three files of a lesson, and the ZIP that holds them. */
import { zipSync } from 'fflate';
import { slug } from '../../../core/lessons/markup.ts';
import { fileStem } from '../../../core/text/fileStem.ts';
import { answerSheetOf } from './answerSheet.ts';
import type { Handout } from './handout.ts';
import { slidesOf } from './slides.ts';
import { worksheetOf } from './worksheet.ts';
import type { WorksheetOptions } from './worksheet.ts';

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const WORD = { extension: 'docx', type: `${OFFICE}.wordprocessingml.document` };
const KINDS = {
  slides: { extension: 'pptx', type: `${OFFICE}.presentationml.presentation`, write: slidesOf },
  worksheet: { ...WORD, write: worksheetOf },
  answers: {
    ...WORD,
    write: (handout: Handout, { paper }: WorksheetOptions) => answerSheetOf(handout, paper),
  },
};
export type FileKind = keyof typeof KINDS;

/** File systems allow 255 bytes, and a letter may take four. */
const MOST_LETTERS = 36;

function stemOf({ lesson, student }: Handout): string {
  const title = fileStem(slug(lesson.title), MOST_LETTERS) || 'lesson';
  return slug(`${title} ${fileStem(slug(student?.name ?? ''), MOST_LETTERS / 2)}`);
}

export async function fileOf(
  kind: FileKind,
  handout: Handout,
  options: WorksheetOptions,
): Promise<File> {
  const { extension, type, write } = KINDS[kind];
  const bytes = (await write(handout, options)) as Uint8Array<ArrayBuffer>;
  return new File([bytes], `${stemOf(handout)}-${kind}.${extension}`, { type });
}

export async function archiveOf(handout: Handout, options: WorksheetOptions): Promise<File> {
  const entries: Record<string, Uint8Array> = {};
  for (const kind of Object.keys(KINDS) as FileKind[]) {
    const file = await fileOf(kind, handout, options);
    entries[file.name] = new Uint8Array(await file.arrayBuffer());
  }
  const bytes = zipSync(entries, { level: 0 });
  return new File([bytes], `${stemOf(handout)}.zip`, { type: 'application/zip' });
}
