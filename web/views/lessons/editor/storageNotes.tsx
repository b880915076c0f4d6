import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Draft } from '../../../core/lessons/draft.ts';
import { slug } from '../../../core/lessons/markup.ts';
import { lessonYaml } from '../../../core/lessons/yaml.ts';
import { fileStem } from '../../../core/text/fileStem.ts';
import { download } from '../../../ui/download.ts';
import { titleOf } from '../library/drafts.ts';

export const NOT_STORED =
  'This browser’s storage is full or blocked, so the draft lasts only until this page is closed. Save it as a file.';

export function fileNameOf(draft: Draft): string {
  const name = fileStem(slug(titleOf(draft))) || 'lesson';
  // It has the solutions' texts, and perhaps the marking key.
  if (draft.assignment) return `lecturer-only-${name}.yaml`;
  return `${name === 'index' ? 'index-lesson' : name}.yaml`;
}

/** An unfinished draft is saved too, and the editor opens it again. */
export function SaveFileButton({ draft }: { draft: Draft }): ReactNode {
  const save = (): void =>
    download(fileNameOf(draft), new Blob([lessonYaml(draft)], { type: 'application/yaml' }));
  return (
    <button type="button" onClick={save}>
      <Download /> Save as a file
    </button>
  );
}

/** Reports the stored drafts that cannot be read, and offers them as a download. */
export function UnreadableDrafts({ byKey }: { byKey: Record<string, string> }): ReactNode {
  const parts = Object.entries(byKey).map((entry) => `${entry.join('\n')}\n\n`);
  const save = (): void => download('stored-lessons.txt', new Blob(parts, { type: 'text/plain' }));
  return (
    parts.length > 0 && (
      <p className="editor-warning" role="alert">
        {parts.length === 1 ? 'One stored draft is' : `${parts.length} stored drafts are`} damaged,
        or from a later version of ChaCha Lab. Nothing has been deleted.{' '}
        <button type="button" onClick={save}>
          <Download /> Save what is stored
        </button>
      </p>
    )
  );
}
