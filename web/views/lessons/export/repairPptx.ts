/** Corrects what PptxGenJS writes against the standard, which PowerPoint may offer to “repair”. */
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Zippable } from 'fflate';

/** It repeats a paragraph's properties before each of its runs. Only the first may stay. */
function withoutRepeatedProperties(xml: string): string {
  return xml.replace(/(?<=<\/a:r>)<a:pPr\b.*?<\/a:pPr>/gs, '');
}

/** It writes a slide's notes as one run, in which a line end means nothing. */
function withParagraphs(xml: string): string {
  return xml.replace(/(?<=<a:t>)[^<]+/g, (text) =>
    text.replaceAll('\r\n', '</a:t></a:r></a:p><a:p><a:r><a:t>'),
  );
}

/** It lists a master for every slide, though there is only one. */
function withoutAbsentParts(xml: string, names: readonly string[]): string {
  return xml.replace(/<Override PartName="\/([^"]+)"[^>]*>/g, (entry, name: string) =>
    names.includes(name) ? entry : '',
  );
}

/** Other programs know a title by its having no index. */
function withPlainTitle(xml: string): string {
  return xml.replace(/idx="\d+"\s+(?=type="title")/, '');
}

function repairedPart(name: string, xml: string, names: readonly string[]): string {
  if (name === '[Content_Types].xml') return withoutAbsentParts(xml, names);
  if (name.startsWith('ppt/notesSlides/')) return withParagraphs(xml);
  return /^ppt\/slide(Layout)?s\//.test(name)
    ? withPlainTitle(withoutRepeatedProperties(xml))
    : xml;
}

export function repairPptx(pptx: Uint8Array): Uint8Array {
  const parts = unzipSync(pptx, { filter: ({ name }) => !name.endsWith('/') });
  const names = Object.keys(parts);
  const written = Object.entries(parts).map(([name, bytes]) => {
    if (name.endsWith('.png')) return [name, [bytes, { level: 0 }]];
    return [name, strToU8(repairedPart(name, strFromU8(bytes), names))];
  });
  return zipSync(Object.fromEntries(written) as Zippable);
}
