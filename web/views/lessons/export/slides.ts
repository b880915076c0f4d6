/** Writes a lesson as PowerPoint slides. Lengths are in inches, and sizes of type in points. */
import { toBase64 } from '@exodus/bytes/base64.js';
import PptxGenJS from 'pptxgenjs';
import type { Span } from '../../../core/lessons/markup.ts';
import { listed } from '../../../core/text/listed.ts';
import { fitted, hasPicture } from './handout.ts';
import type { Box, Frame, Handout, Picture } from './handout.ts';
import { repairPptx } from './repairPptx.ts';
import { planSlides } from './slidePlan.ts';
import type { PlannedSlide } from './slidePlan.ts';
import { clipped, linesIn, paginate } from './slideText.ts';
import {
  COLOURS,
  FONTS,
  inBold,
  isRightToLeft,
  lineOf,
  literal,
  oneLine,
  OUTCOMES_LEAD,
  paragraphsOf,
  plain,
  studentLine,
} from './text.ts';

const COLUMN = { x: 0.5, w: 12.33 };
const SIZES = { cover: 40, title: 26, smallTitle: 16, body: 18, list: 20, caption: 12, footer: 11 };
const TOP = 0.92;
const LINE = 0.3;
const CAPTION = { y: 6.62, h: 0.44 };
const FOOTER = { y: 7.08, h: 0.3 };
/** A text of more lines goes on slides of its own, before its picture. */
const MOST_LINES = 5;
const PAGE_LINES = 15;
const COVER_LINES = 9;
/** A small diagram is enlarged until its labels are about as large as the title. */
const MOST_INCHES_A_PIXEL = 1 / 110;

const layoutFor = (lines: number): string =>
  lines === 0 ? 'Picture' : `Picture under ${lines} ${lines === 1 ? 'line' : 'lines'}`;

function defineLayouts(deck: PptxGenJS): void {
  const place = (
    type: 'title' | 'body',
    box: { y: number; h: number },
    fontSize: number,
  ): object => {
    const look = { bold: type === 'title', valign: type === 'title' ? 'bottom' : 'top' };
    const options = { name: type, type, ...COLUMN, ...box, ...look, fontSize };
    return {
      placeholder: {
        options: { ...options, align: 'left', margin: 0, color: COLOURS.ink },
        text: '',
      },
    };
  };
  const slideNumber = {
    x: 12.13,
    w: 0.7,
    ...FOOTER,
    align: 'right',
    margin: 0,
    valign: 'middle',
  } as const;
  const define = (title: string, ...objects: object[]): void =>
    deck.defineSlideMaster({
      title,
      background: { color: 'FFFFFF' },
      objects: objects as PptxGenJS.SlideMasterProps['objects'],
      slideNumber: { ...slideNumber, fontSize: SIZES.footer, color: COLOURS.soft },
    });
  const title = place('title', { y: 0.25, h: 0.58 }, SIZES.title);
  const rule = { line: { ...COLUMN, y: 2.7, h: 0, line: { color: COLOURS.ink, width: 2 } } };
  define(
    'Title',
    place('title', { y: 0.6, h: 1.95 }, SIZES.cover),
    place('body', { y: 2.95, h: 4 }, SIZES.list),
    rule,
  );
  define('Text', title, place('body', { y: TOP, h: FOOTER.y - TOP }, SIZES.body));
  define(layoutFor(0), title);
  for (let lines = 1; lines <= MOST_LINES; lines++)
    define(layoutFor(lines), title, place('body', { y: TOP, h: lines * LINE + 0.05 }, SIZES.body));
}

/** `first` styles a paragraph through its first run, which is how the library takes it. */
function runsOf(
  paragraphs: readonly Span[][],
  first: PptxGenJS.TextPropsOptions = {},
): PptxGenJS.TextProps[] {
  return paragraphs.flatMap((spans) =>
    spans.map(({ kind, text }, place) => ({
      text,
      options: {
        ...(place === 0 && { ...first, rtlMode: isRightToLeft(spans) }),
        ...(kind === 'bold' && { bold: true }),
        ...(kind === 'code' && { fontFace: FONTS.code }),
        breakLine: place === spans.length - 1,
      },
    })),
  );
}

class SlideWriter {
  readonly deck = new PptxGenJS();
  readonly #footer: string;

  constructor(lessonTitle: string) {
    const title = oneLine(lessonTitle);
    const theme = { headFontFace: FONTS.text, bodyFontFace: FONTS.text };
    const origin = { author: '', company: '', subject: 'A ChaCha Lab lesson' };
    Object.assign(this.deck, { layout: 'LAYOUT_WIDE', title, theme, ...origin });
    defineLayouts(this.deck);
    this.#footer = plain(clipped(literal(`ChaCha Lab: ${title}`), SIZES.footer, 0.65));
  }

  /** A title that is too long for its place is set smaller, and then cut short. */
  add(layout: string, title: string, link: { url: string; text: string }): PptxGenJS.Slide {
    const slide = this.deck.addSlide({ masterName: layout });
    const spans = literal(oneLine(title), 'bold');
    const [size, lines, small, smallLines] =
      layout === 'Title' ? [SIZES.cover, 2, SIZES.title, 4] : [SIZES.title, 1, SIZES.smallTitle, 2];
    const fits = linesIn([spans], size) <= lines;
    const shown = literal(plain(fits ? spans : clipped(spans, small, smallLines)));
    slide.addText(runsOf([shown], fits ? {} : { fontSize: small }), { placeholder: 'title' });

    const footer = { ...FOOTER, margin: 0, fontSize: SIZES.footer, color: COLOURS.soft };
    slide.addText(this.#footer, { ...footer, x: COLUMN.x, w: 8.6, objectName: 'Lesson' });
    const hyperlink = { url: link.url };
    slide.addText([{ text: link.text, options: { hyperlink } }], {
      ...footer,
      x: 9.2,
      w: 2.9,
      align: 'right',
      objectName: 'Link',
    });
    return slide;
  }

  addTextSlides(title: string, body: readonly Span[][], url: string): PptxGenJS.Slide[] {
    return paginate(body, SIZES.body, PAGE_LINES).map((page, place) =>
      this.add('Text', place > 0 ? `${title} (continued)` : title, {
        url,
        text: 'Open this frame live',
      }).addText(runsOf(page), { placeholder: 'body' }),
    );
  }
}

function addCover(writer: SlideWriter, { lesson, link, student }: Handout): void {
  const slide = writer.add('Title', lesson.title, {
    url: link,
    text: student ? 'Open this homework' : 'Open this lesson live',
  });
  const summary = [...paragraphsOf(lesson.summary), ...(student ? [studentLine(student)] : [])];
  const outcomes = lesson.outcomes.map(lineOf).filter((spans) => spans.length > 0);
  const lead = outcomes.length > 0 ? [inBold(literal(OUTCOMES_LEAD))] : [];
  const all = [...summary, ...lead, ...outcomes];
  slide.addNotes(`About ${lesson.minutes} minutes for a student who reads alone.`);
  if (linesIn(all, SIZES.list) > COVER_LINES) {
    slide.addText('A ChaCha Lab lesson', { placeholder: 'body' });
    writer.addTextSlides('About this lesson', all, link);
    return;
  }
  const bullets = { bullet: { indent: 20 }, paraSpaceBefore: 6 };
  const runs = [
    ...runsOf(summary),
    ...runsOf(lead, { paraSpaceBefore: 22 }),
    ...runsOf(outcomes, bullets),
  ];
  slide.addText(runs, { placeholder: 'body' });
}

/** A caption that is too long for the slide keeps the kinds of its figures, and goes whole into the notes. */
function captionOf({ heading, caption }: Picture): { spans: Span[]; note?: string } {
  const spans = [...literal(`${heading} `, 'bold'), ...literal(caption)];
  if (linesIn([spans], SIZES.caption) <= 2) return { spans };
  const kinds = new Set(caption.toLowerCase().match(/published|measured|simulated|estimated/g));
  const origin = kinds.size > 0 ? `The figures are ${listed([...kinds])}. ` : '';
  const start = clipped(literal(heading, 'bold'), SIZES.caption, 1.4);
  return {
    spans: [...start, ...literal(` ${origin}The notes have the full caption.`)],
    note: `The picture: ${plain(spans)}`,
  };
}

function boxAround(frames: readonly Frame[]): Box {
  const boxes = frames.flatMap(({ picture }) => (hasPicture(picture) ? picture.bitmap : []));
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

function addPicture(slide: PptxGenJS.Slide, { frame, series }: PlannedSlide, top: number): void {
  const { picture } = frame;
  const room = { width: COLUMN.w, height: CAPTION.y - 0.06 - top };
  if (!hasPicture(picture)) {
    const statement = plain(clipped(literal(oneLine(picture.absence)), SIZES.body, 6));
    const look = {
      fontSize: SIZES.body,
      color: COLOURS.soft,
      fill: { color: COLOURS.panel },
      margin: 30,
    };
    slide.addText(statement, { ...COLUMN, y: top, h: room.height, align: 'center', ...look });
    return;
  }
  const { bitmap, description } = picture;
  const whole = boxAround(series);
  const { width, height } = fitted(whole, room, MOST_INCHES_A_PIXEL);
  const scale = width / whole.width;
  slide.addImage({
    data: `image/png;base64,${toBase64(bitmap.png)}`,
    altText: oneLine(description),
    objectName: 'View',
    x: COLUMN.x + (room.width - width) / 2 + (bitmap.x - whole.x) * scale,
    y: top + (room.height - height) / 2 + (bitmap.y - whole.y) * scale,
    w: bitmap.width * scale,
    h: bitmap.height * scale,
  });

  slide.addText(runsOf([captionOf(picture).spans]), {
    ...COLUMN,
    ...CAPTION,
    fontSize: SIZES.caption,
    margin: 0,
    valign: 'top',
    color: COLOURS.soft,
    objectName: 'Caption',
  });
}

function addStep(writer: SlideWriter, planned: PlannedSlide, isRepeat: boolean): void {
  const { title, body, frame, notes } = planned;
  const needed = linesIn(body, SIZES.body);
  const lines = needed > MOST_LINES ? 0 : needed;
  const before = needed > lines && !isRepeat ? writer.addTextSlides(title, body, frame.link) : [];
  const slide = writer.add(layoutFor(lines), title, {
    url: frame.link,
    text: 'Open this frame live',
  });
  if (lines > 0) slide.addText(runsOf(body), { placeholder: 'body' });
  addPicture(slide, planned, TOP + lines * LINE + 0.2);
  const caption = hasPicture(frame.picture) && captionOf(frame.picture).note;
  before[0]?.addNotes(notes.join('\n'));
  slide.addNotes([...notes, ...(caption ? [caption] : [])].join('\n'));
}

export async function slidesOf(handout: Handout): Promise<Uint8Array> {
  const writer = new SlideWriter(handout.lesson.title);
  addCover(writer, handout);
  const words = (slide: PlannedSlide | undefined): string => JSON.stringify(slide?.body);
  planSlides(handout).forEach((slide, place, all) =>
    addStep(writer, slide, words(slide) === words(all[place - 1])),
  );
  return repairPptx((await writer.deck.write({ outputType: 'uint8array' })) as Uint8Array);
}
