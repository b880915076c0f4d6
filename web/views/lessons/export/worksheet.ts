/** Writes a lesson as a worksheet, which holds no answer. */
import { LeaderType, Paragraph, Tab, TabStopType, TextRun } from 'docx';
import { asksForKey } from '../../../core/lessons/homework/credit.ts';
import type { Question } from '../../../core/lessons/schema.ts';
import { listed } from '../../../core/text/listed.ts';
import { formatFullLink } from '../../../ui/address.ts';
import type { Frame, Handout, HandoutStep } from './handout.ts';
import { figure, heading, linkTo, paragraph, sheetOf, LINE_WIDTH, title } from './sheet.ts';
import type { Paper } from './sheet.ts';
import { givenAwayBy, withGaps } from './spoilers.ts';
import {
  choiceText,
  inBold,
  lineOf,
  literal,
  OUTCOMES_LEAD,
  paragraphsOf,
  studentLine,
  titleOf,
} from './text.ts';

export interface WorksheetOptions {
  paper: Paper;
  /** Prints a picture that shows an earlier answer too. It is always on a later page than the question. */
  allPictures: boolean;
}

/** Two steps fit on a page, and labels stay above 6 points. */
const PICTURE_HEIGHT = 4200;
const WRITING_LINES = { withChoices: 2, open: 3, homework: 10 };
const KEEP = { keepNext: true };

/** Each label is followed by a rule, which ends at the given part of the line. */
function ruled(fields: [label: string, end: number][], keepNext: boolean): Paragraph {
  return new Paragraph({
    keepNext,
    spacing: { before: 240, after: 0 },
    tabStops: fields.map(([, end]) => ({
      type: TabStopType.LEFT,
      position: Math.round(end * LINE_WIDTH) - 20,
      leader: LeaderType.UNDERSCORE,
    })),
    children: fields.map(([label]) => new TextRun({ children: [label, new Tab()] })),
  });
}

function opening({ lesson, student, link }: Handout): Paragraph[] {
  const name =
    student === undefined
      ? ruled(
          [
            ['Name ', 0.68],
            ['  Date ', 1],
          ],
          false,
        )
      : paragraph(studentLine(student));
  const outcomes = lesson.outcomes.map((each) =>
    paragraph(lineOf(each), { bullet: { level: 0 }, spacing: { after: 30 } }),
  );
  const lead = paragraph(literal(OUTCOMES_LEAD, 'bold'), {
    ...KEEP,
    spacing: { after: 50 },
  });
  return [
    title(lesson.title),
    name,
    ...paragraphsOf(lesson.summary).map((spans) =>
      paragraph(spans, { spacing: { before: 200, after: 110 } }),
    ),
    ...(student
      ? [
          new Paragraph({
            children: [
              linkTo(link, 'Open this homework on the site'),
              new TextRun(
                ` to get ${lesson.assignment?.traces ? 'your traces and ' : ''}the answer file that you hand in.`,
              ),
            ],
          }),
        ]
      : []),
    ...(outcomes.length > 0 ? [lead, ...outcomes] : []),
  ];
}

/** Of a sweep, the last frame that gives nothing away. */
export function printedFrame(owner: HandoutStep, steps: readonly HandoutStep[]): Frame | undefined {
  return owner.frames.findLast((frame) => givenAwayBy(frame, owner, steps).length === 0);
}

function withheld(frame: Frame, owner: HandoutStep, steps: readonly HandoutStep[]): Frame {
  const numbers = givenAwayBy(frame, owner, steps).map((each) => String(steps.indexOf(each) + 1));
  const which = numbers.length > 1 ? 'answers to steps' : 'answer to step';
  const absence = `This step’s picture could give away the ${which} ${listed(numbers)}, so it is not printed. Once you have answered, look at step ${steps.indexOf(owner) + 1} on the site or on the slides.`;
  return { ...frame, picture: { absence } };
}

/** A draft's link holds the whole lesson, with the texts that go with its answers. */
function withoutLesson(frame: Frame): Frame {
  return { ...frame, link: new URL(formatFullLink(frame.address), frame.link).href };
}

function roomToAnswer(question: Question, isHomework: boolean, keepNext: boolean): Paragraph[] {
  const { choices } = question;
  const boxes = (choices ?? []).map((choice) => `☐\u00a0${choiceText(choice)}`);
  const rows = boxes.join('').length > 60 ? boxes : [boxes.join('\u2003\u2003 ')];
  const lines = WRITING_LINES[choices ? 'withChoices' : isHomework ? 'homework' : 'open'];
  const label = choices ? 'Why? ' : 'Working ';
  return [
    ...(choices
      ? rows.map((row) => paragraph(literal(row), { ...KEEP, spacing: { before: 80, after: 0 } }))
      : []),
    ...Array.from({ length: lines }, (_, line) =>
      ruled([[line === 0 ? label : '', 1]], keepNext || !choices || line < lines - 1),
    ),
    ...(choices ? [] : [ruled([['Answer ', asksForKey(question) ? 1 : 0.5]], keepNext)]),
  ];
}

export function worksheetOf(handout: Handout, options: WorksheetOptions): Promise<Uint8Array> {
  const { lesson, steps, student } = handout;
  /** What follows a question builds on its answer, except in homework. */
  const endsPage = (place: number): boolean =>
    student === undefined && place < steps.length - 1 && steps[place]?.solution !== undefined;

  const body = steps.flatMap((owner, place) => {
    const { step, frames } = owner;
    const { question } = step;
    const earlier = steps.slice(0, place);
    const last = frames.at(-1) ?? frames[0];
    const frame = options.allPictures
      ? last
      : (printedFrame(owner, steps) ?? withheld(last, owner, steps));
    const words = paragraphsOf(withGaps(question?.ask ?? step.text, earlier));
    const warning = paragraph(literal('Answer before you turn the page.'), {
      style: 'Caption',
      alignment: 'right',
      spacing: { before: 120 },
    });
    return [
      heading(`${place + 1}. ${withGaps(titleOf(step, student !== undefined), earlier)}`, {
        pageBreakBefore: endsPage(place - 1),
      }),
      ...words.map((spans) => paragraph(question ? inBold(spans) : spans, KEEP)),
      ...figure(
        lesson.portableName ? withoutLesson(frame) : frame,
        PICTURE_HEIGHT,
        question !== undefined,
      ),
      // In homework every student is shown the hints.
      ...(student && question ? question.hints : []).map((hint) =>
        paragraph([...literal('Hint: '), ...lineOf(hint)], KEEP),
      ),
      ...(question ? roomToAnswer(question, student !== undefined, endsPage(place)) : []),
      ...(endsPage(place) ? [warning] : []),
    ];
  });
  return sheetOf(`Worksheet: ${lesson.title}`, options.paper, [...opening(handout), ...body]);
}
