/** Writes the lecturer's sheet: every answer with its origin and tolerance, and each step's notes. */
import type { Paragraph } from 'docx';
import type { Handout, HandoutStep } from './handout.ts';
import { figure, heading, paragraph, sheetOf, title } from './sheet.ts';
import type { Paper } from './sheet.ts';
import {
  answerLine,
  choiceText,
  inBold,
  lineOf,
  literal,
  paragraphsOf,
  studentLine,
  titleOf,
  toleranceOf,
  withAnswer,
} from './text.ts';

const PICTURE_HEIGHT = 4300;
const KEEP = { keepNext: true };
const SOURCES =
  'A simulated or estimated answer was computed by ChaCha Lab when this sheet was made. A published one is taken from a paper’s table. The steps are numbered as on the worksheet.';

const prose = (text: string | undefined): Paragraph[] =>
  paragraphsOf(text).map((spans) => paragraph(spans));

/** One line for each question, for marking a pile of worksheets. */
function summary(steps: readonly HandoutStep[]): Paragraph[] {
  return steps.flatMap(({ step: { question }, solution }, place) => {
    if (!question || !solution) return [];
    const { answer } = solution;
    const spans = [
      ...literal(`Step ${place + 1}. `),
      ...answerLine(answer),
      ...literal(`. ${toleranceOf(answer, question)}`),
    ];
    return paragraph(spans, { bullet: { level: 0 }, spacing: { after: 40 } });
  });
}

function stepOf({ step, solution }: HandoutStep, place: number, isHomework: boolean): Paragraph[] {
  const { question, text, notes } = step;
  const opening = heading(`${place + 1}. ${titleOf(step, isHomework)}`);
  if (!question || !solution) return [opening, ...prose(text), ...prose(notes)];
  const { answer, frame } = solution;
  const { ask, choices, hints } = question;
  return [
    opening,
    ...paragraphsOf(ask).map((spans) => paragraph(inBold(spans), KEEP)),
    ...(choices
      ? [paragraph(literal(`The choices are: ${choices.map(choiceText).join('; ')}.`), KEEP)]
      : []),
    paragraph([...answerLine(answer), ...literal(`. ${toleranceOf(answer, question)}`)], {
      ...KEEP,
      style: 'Answer',
    }),
    ...paragraphsOf(withAnswer(text, answer)).map((spans) => paragraph(spans, KEEP)),
    ...figure(frame, PICTURE_HEIGHT, false),
    ...prose(withAnswer(notes, answer)),
    ...hints.map((hint, number) =>
      paragraph([...literal(`Hint ${number + 1}: `, 'bold'), ...lineOf(hint)]),
    ),
  ];
}

export function answerSheetOf(
  { lesson, steps, student }: Handout,
  paper: Paper,
): Promise<Uint8Array> {
  const name = `Answers: ${lesson.title}`;
  const answers = summary(steps);

  return sheetOf(name, paper, [
    title(name),
    ...(student === undefined
      ? []
      : [paragraph([...studentLine(student), ...literal(' Other students have other answers.')])]),
    paragraph(
      literal(
        answers.length > 0
          ? SOURCES
          : 'This lesson has no questions. These are its texts and notes.',
      ),
    ),
    ...answers,
    ...steps.flatMap((step, place) => stepOf(step, place, student !== undefined)),
  ]);
}
