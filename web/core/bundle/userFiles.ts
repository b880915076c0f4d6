/** A user's sources in a bundle, whose tools each look for included files in their own way. */
import { RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import { heldText } from '../design.ts';
import type { Design } from '../design.ts';
import { resolvePath } from '../elaboration/paths.ts';
import { mentionedFiles } from '../elaboration/verilogText.ts';
import { folderOf } from '../trace-files/paths.ts';

const INCLUDE_BEFORE = /`include\s*"$/;

/** The text of a file that the design holds, with the text of whatever it includes in place. */
export function selfContained(
  design: Design,
  path: string,
  within: string[] = [],
): string | undefined {
  let text = path.startsWith(RTL_FOLDER) ? heldText(design, path) : undefined;
  if (text === undefined) return undefined;
  for (const { name, offset } of mentionedFiles(text).toReversed()) {
    const [before, after]: string[] = [text.slice(0, offset), text.slice(offset + name.length + 1)];
    const included = resolvePath(folderOf(path), name);
    if (!before || !INCLUDE_BEFORE.test(before)) continue;
    const inner = within.includes(included)
      ? ''
      : selfContained(design, included, [...within, path]);
    if (inner !== undefined) text = `${before.replace(INCLUDE_BEFORE, '')}\n${inner}\n${after}`;
  }
  return text;
}

/** The files that it reads into memories, under the names by which it reads them. */
export function tablesOf({ content }: Design): Record<string, string> {
  const texts = 'texts' in content ? content.texts : {};
  const read = Object.values(texts)
    .flatMap(mentionedFiles)
    .map(({ name }) => name);
  const held = Object.entries(texts).map(([name, text]) => [RTL_FOLDER + name, text] as const);
  return Object.fromEntries(held.filter(([path]) => read.includes(path)));
}
