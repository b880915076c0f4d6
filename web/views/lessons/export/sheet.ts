/** What the worksheet and the answer sheet share, as Word files. Lengths are in twentieths of a point. */
import {
  AlignmentType,
  BorderStyle,
  Document,
  ExternalHyperlink,
  Footer,
  HeadingLevel,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TabStopType,
  TextRun,
} from 'docx';
import type { IParagraphOptions } from 'docx';
import type { Span } from '../../../core/lessons/markup.ts';
import { fitted, hasPicture } from './handout.ts';
import type { Frame } from './handout.ts';
import { clipped } from './slideText.ts';
import { COLOURS, FONTS, isRightToLeft, literal, oneLine, plain } from './text.ts';

const PAPERS = {
  A4: { width: 11906, height: 16838 },
  Letter: { width: 12240, height: 15840 },
};
export type Paper = keyof typeof PAPERS;

/** The same on either paper. It leaves margins of 18 mm or more. */
export const LINE_WIDTH = 9860;
const TWIPS_A_PIXEL = 15;
/** A picture 1,280 screen pixels wide fills the line, and a smaller one is enlarged by a third at most. */
const MOST_SCALE = 1.35 * (LINE_WIDTH / TWIPS_A_PIXEL / 2560);

/** `look` with `keepNext` chains paragraphs, which then move to the next page together. */
export function paragraph(spans: readonly Span[], look: IParagraphOptions = {}): Paragraph {
  const bidirectional = isRightToLeft(spans) || undefined;
  const children = spans.map(
    ({ kind, text }) =>
      new TextRun({
        text,
        bold: kind === 'bold' || undefined,
        font: kind === 'code' ? FONTS.code : undefined,
      }),
  );
  return new Paragraph({ children, bidirectional, widowControl: true, ...look });
}

export function heading(text: string, look: IParagraphOptions = {}): Paragraph {
  return paragraph(literal(oneLine(text)), { heading: HeadingLevel.HEADING_1, ...look });
}

export function title(text: string): Paragraph {
  return paragraph(literal(oneLine(text)), { heading: HeadingLevel.TITLE });
}

export function linkTo(link: string, text: string): ExternalHyperlink {
  return new ExternalHyperlink({ link, children: [new TextRun({ text, style: 'Hyperlink' })] });
}

/** A picture with its caption, or the statement that stands in its place. */
export function figure(
  { picture, link }: Frame,
  mostHeight: number,
  keepNext: boolean,
): Paragraph[] {
  const live = linkTo(link, 'Open this frame live');
  if (!hasPicture(picture)) {
    const children = [new TextRun(`${oneLine(picture.absence)} `), live];
    return [new Paragraph({ children, style: 'NoPicture', keepNext })];
  }
  const { bitmap, description } = picture;
  const room = { width: LINE_WIDTH / TWIPS_A_PIXEL, height: mostHeight / TWIPS_A_PIXEL };
  const image = new ImageRun({
    type: 'png',
    data: bitmap.png,
    transformation: fitted(bitmap, room, MOST_SCALE),
    altText: { name: 'View', description: oneLine(description) },
  });
  const caption = [
    new TextRun({ text: `${oneLine(picture.heading)} `, bold: true }),
    new TextRun(`${oneLine(picture.caption)} `),
    live,
  ];
  return [
    new Paragraph({
      children: [image],
      alignment: AlignmentType.CENTER,
      keepNext: true,
      spacing: { after: 60, line: 240, lineRule: 'auto' },
    }),
    new Paragraph({ children: caption, style: 'Caption', keepNext }),
  ];
}

function footerOf(name: string): Footer {
  const page = ['Page ', PageNumber.CURRENT, ' of ', PageNumber.TOTAL_PAGES];
  const short = plain(clipped(literal(name), 9, 0.45));
  const children = [new TextRun(short), new TextRun({ children: [new Tab(), ...page] })];
  const tabStops = [{ type: TabStopType.RIGHT, position: LINE_WIDTH }];
  return new Footer({ children: [new Paragraph({ children, tabStops, style: 'Footer' })] });
}

const edge = { style: BorderStyle.SINGLE, size: 4, color: COLOURS.rule, space: 6 };
const small = { size: 18, color: COLOURS.soft };
const STYLES = {
  default: {
    document: { run: { font: FONTS.text, size: 21 }, paragraph: { spacing: { after: 110 } } },
    title: { run: { size: 40, bold: true }, paragraph: { keepNext: true } },
    heading1: {
      run: { size: 25, bold: true, color: COLOURS.ink },
      paragraph: {
        keepNext: true,
        keepLines: true,
        outlineLevel: 0,
        spacing: { before: 300, after: 80 },
      },
    },
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    {
      id: 'Caption',
      name: 'caption',
      basedOn: 'Normal',
      run: { ...small, italics: false },
      paragraph: { keepLines: true },
    },
    {
      id: 'Answer',
      name: 'Answer',
      basedOn: 'Normal',
      paragraph: {
        indent: { left: 180 },
        border: { left: { ...edge, size: 24, color: COLOURS.ink } },
      },
    },
    { id: 'Footer', name: 'footer', basedOn: 'Normal', run: small },
    {
      id: 'NoPicture',
      name: 'No Picture',
      basedOn: 'Normal',
      run: { size: 19, color: COLOURS.soft },
      paragraph: {
        keepLines: true,
        indent: { left: 140, right: 140 },
        spacing: { before: 120, after: 160 },
        border: { top: edge, bottom: edge, left: edge, right: edge },
      },
    },
  ],
};

export async function sheetOf(
  name: string,
  paper: Paper,
  children: Paragraph[],
): Promise<Uint8Array> {
  const size = PAPERS[paper];
  const side = (size.width - LINE_WIDTH) / 2;

  const margin = { left: side, right: side, top: 860, bottom: 1080, footer: 620 };
  const document = new Document({
    title: oneLine(name),
    creator: 'ChaCha Lab',
    lastModifiedBy: 'ChaCha Lab',
    styles: STYLES,
    sections: [
      {
        properties: { page: { size, margin } },
        footers: { default: footerOf(oneLine(name)) },
        children,
      },
    ],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}
