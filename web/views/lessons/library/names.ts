import { PREVIEW_PREFIX } from '../../../core/lessons/names.ts';

/** An address whose lesson is `edit_ID` shows the editor, with that draft's preview beside it. */
export function previewName(draftId: string): string {
  return PREVIEW_PREFIX + draftId;
}

export function isPreview(name: string): boolean {
  return name.startsWith(PREVIEW_PREFIX);
}
