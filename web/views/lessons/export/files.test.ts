import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { answerHere } from '../../../core/lessons/answers/node.ts';
import { judge } from '../../../core/lessons/judge.ts';
import { lessonOf } from '../../../core/lessons/lesson.ts';
import { LESSON } from '../../../core/lessons/schema.ts';
import { formatFullLink } from '../../../ui/address.ts';
import { addressOf } from '../place.ts';
import { answerSheetOf } from './answerSheet.ts';
import { archiveOf } from './files.ts';
import { gather } from './gather.ts';
import { remarksOn } from './remarks.ts';
import { slidesOf } from './slides.ts';
import { partsOf, readSheet, readSlides, textOf } from './test-support/office.ts';
import { choiceText, toleranceOf } from './text.ts';
import { worksheetOf } from './worksheet.ts';

/** RFC 8439, section 2.1.1: a at the end of the quarter round. */
const WORD = 'ea2a92f4';
const QUARTER = '/rounds?mode=quarter';
const A4 = { paper: 'A4', allPictures: false };

const FILE = {
  version: 2,
  title: 'A trial',
  summary: 'Four steps.',
  outcomes: ['Add **two** words.', 'Rotate one.'],
  steps: [
    {
      title: 'Start',
      view: QUARTER,
      sweep: { param: 'at', values: [0, 1, 2] },
      text: 'Add `b` to **a**.',
      notes: 'One\nparagraph.\n\nAnother.',
    },
    {
      title: 'Predict',
      view: `${QUARTER}&at=8`,
      question: {
        ask: 'What does a become?',
        answer: { of: 'quarterRound', operations: 12, word: 'a' },
        hints: ['Add b.'],
        reveal: `${QUARTER}&at=10`,
      },
      text: 'It ends as {answer}.',
      notes: 'The carry is dropped from {answer}.',
    },
    { title: 'Onwards', view: `${QUARTER}&at=12`, text: `So ${WORD.toUpperCase()} stays.` },
    {
      title: 'Count',
      view: '/timing',
      question: {
        ask: 'How many words differ?',
        answer: { of: 'diffusion', word: 4, bit: 0, round: 1, count: 'words' },
        choices: [1, 4, 16],
      },
      text: 'One column.',
    },
  ],
};

/** Stands in for a view. Its description is its address, so a file shows which frame it has. */
function pictureOf(address, shownText = Number(address.query.at) >= 10 ? WORD : '') {
  const description = formatFullLink(address);
  const png = new TextEncoder().encode(description);
  const bitmap = { png, x: 0, y: 0, width: 2400, height: 1000 };
  return { bitmap, heading: 'A heading.', caption: 'Simulated.', description, shownText };
}

function handoutOf(
  changes = {},
  { picture = pictureOf, site = 'https://example.org/', ...subject } = {},
) {
  const lesson = lessonOf('trial', LESSON.parse({ ...FILE, ...changes }));
  const link = (place) => site + formatFullLink(addressOf(place, {}));
  const whole = { lesson, link, answer: answerHere, ...subject };
  return gather(
    whole,
    async (address) => picture(address),
    () => undefined,
  );
}

const handout = await handoutOf();
const frameOf = (link) => /at=\d+|timing/.exec(link)?.[0];

describe('the slides', async () => {
  const file = await slidesOf(handout);
  const slides = readSlides(file);

  test('have each frame of a sweep, and each question before its answer', () => {
    expect(
      slides.map(({ title, description, link }) => [title, frameOf(description), frameOf(link)]),
    ).toEqual([
      ['A trial', undefined, 'at=0'],
      ['Start (1 of 3)', 'at=0', 'at=0'],
      ['Start (2 of 3)', 'at=1', 'at=1'],
      ['Start (3 of 3)', 'at=2', 'at=2'],
      ['Question: Predict', 'at=8', 'at=8'],
      ['Answer: Predict', 'at=10', 'at=10'],
      ['Onwards', 'at=12', 'at=12'],
      ['Question: Count', 'timing', 'timing'],
      ['Answer: Count', 'timing', 'timing'],
    ]);
    expect(slides[0].body).toMatch(/^Four steps\.\n.*\nAdd two words\.\nRotate one\.$/);
    expect(slides[1]).toMatchObject({ body: 'Add b to a.', notes: 'One paragraph.\nAnother.' });
    expect(slides[1].text).toContain('A heading. Simulated.');
    expect(new TextDecoder().decode(slides[4].png)).toBe(slides[4].description);
  });

  test('keep an answer off its question’s slide, notes and link', () => {
    const [asking, answering] = slides.slice(4);
    expect(asking.text + asking.notes + asking.link).not.toMatch(/ea2a92f4|ends as|carry|\.answer/);
    expect(asking.notes).toContain('Hint 1: Add b.');
    expect(answering.body).toBe(`Answer: ${WORD} (simulated)\nIt ends as ${WORD}.`);
    expect(answering.notes).toBe(`The carry is dropped from ${WORD}.`);
    expect(answering.link).toMatch(/lesson=trial\.predict\.answer$/);
  });

  test('are 16:9, and have none of the faults that PowerPoint would repair', () => {
    const parts = partsOf(file);
    expect(parts['ppt/presentation.xml']).toContain('cx="12192000" cy="6858000"');
    const declared = parts['[Content_Types].xml'].match(/(?<=PartName="\/)[^"]+/g);
    expect(declared.filter((name) => !parts[name])).toEqual([]);
    for (const { xml } of slides) expect(xml).not.toMatch(/<\/a:r><a:pPr/);
  });
});

test('a long sweep keeps its ends, and the lecturer is told', async () => {
  const values = Array.from({ length: 15 }, (_, place) => place);
  const long = await handoutOf({ steps: [{ ...FILE.steps[0], sweep: { param: 'at', values } }] });
  expect(long.steps[0].frames.map(({ address }) => Number(address.query.at))).toEqual([
    0, 2, 4, 6, 8, 10, 12, 14,
  ]);
  expect(remarksOn(long)).toEqual(['The slides show 8 evenly spaced frames of step 1.']);
});

test('a long caption keeps its provenance on the slide, and is whole in the notes', async () => {
  const caption = `${'Some detail. '.repeat(40)}Clocks are published, and times estimated.`;
  const wordy = await handoutOf({}, { picture: (address) => ({ ...pictureOf(address), caption }) });
  const [, { text, notes }] = readSlides(await slidesOf(wordy));
  expect(text).toContain('A heading. The figures are published and estimated.');
  expect(notes).toContain(caption);
});

describe('the worksheet', async () => {
  const sheet = readSheet(await worksheetOf(handout, A4));
  const at = (words) => sheet.paragraphs.findIndex((each) => textOf(each).includes(words));

  test('has no answer, even where a later step repeats or shows one', () => {
    expect(sheet.everything).not.toMatch(/ea2a92f4|ends as|carry is|One column|\.answer/i);
    expect(sheet.text).toContain('So ______ stays.');
    expect(sheet.text).toContain('give away the answer to step 2');
    expect(sheet.descriptions.map(frameOf)).toEqual(['at=2', 'at=8', 'timing']);
    expect(sheet.text).toMatch(/Name .*Add two words.*☐\s1\s+☐\s4\s+☐\s16/s);
  });

  test('keeps a question with its picture and its lines, and then turns the page', () => {
    const block = sheet.paragraphs.slice(at('2. Predict') + 1, at('turn the page'));
    expect(block.join()).toContain('<w:drawing>');
    expect(block.filter((each) => !each.includes('<w:keepNext/>'))).toEqual([]);
    expect(sheet.paragraphs[at('3. Onwards')]).toContain('<w:pageBreakBefore/>');
    expect(sheet.footer).toMatch(/>PAGE<.*>NUMPAGES</s);
  });

  test('prints every picture on request, and on either paper', async () => {
    const full = readSheet(await worksheetOf(handout, { paper: 'Letter', allPictures: true }));
    expect(full.descriptions.map(frameOf)).toEqual(['at=2', 'at=8', 'at=12', 'timing']);
    expect(full.xml).toContain('w:w="12240" w:h="15840"');
    expect(sheet.xml).toContain('w:w="11906" w:h="16838"');
  });

  test('leaves out a picture of another view that has the answer written in it', async () => {
    const picture = (address) =>
      pictureOf(address, address.path === '/timing' ? `a ${WORD}` : undefined);
    const { descriptions } = readSheet(await worksheetOf(await handoutOf({}, { picture }), A4));
    expect(descriptions.map(frameOf)).toEqual(['at=2', 'at=8']);
  });

  test('holds back what goes on from a short answer, but not a question’s own picture', async () => {
    const view = (rest) => `/rounds?mode=diffusion&${rest}`;
    const { question } = FILE.steps[3];
    const steps = [
      { view: view('at=0'), question: { ...question, reveal: view('at=1') } },
      { view: view('at=1'), question },
      { view: view('at=2'), question },
      { view: view('at=3') },
      { view: view('at=5') },
      { view: view('at=6&scene=other') },
    ].map((step, place) => ({ ...step, title: `Step ${place}`, text: 'Look.' }));
    const picture = (address) => pictureOf(address, /[05]/.test(address.query.at) ? '' : '4 words');
    const { descriptions } = readSheet(
      await worksheetOf(await handoutOf({ steps }, { picture }), A4),
    );
    expect(descriptions.map(frameOf)).toEqual(['at=0', 'at=2', 'at=5', 'at=6']);
  });

  test('holds back an earlier frame of the scene that only the answer showed', async () => {
    const { question } = FILE.steps[3];
    const steps = [
      {
        view: '/attack?scene=compare&at=4',
        question: { ...question, reveal: '/attack?scene=rank&at=8' },
      },
      { view: '/attack?scene=rank&at=6' },
      { view: '/attack?scene=pieces&at=1' },
    ].map((step, place) => ({ ...step, title: `Step ${place}`, text: 'Look.' }));
    const picture = (address) => pictureOf(address, address.query.at === '4' ? '' : '4 words');
    const { descriptions } = readSheet(
      await worksheetOf(await handoutOf({ steps }, { picture }), A4),
    );
    expect(descriptions.map(frameOf)).toEqual(['at=4', 'at=1']);
  });

  test('does not link to a draft’s text, which has the explanations', async () => {
    const lesson = { ...handout.lesson, portableName: () => 'shared' };
    const { anchors } = readSheet(await worksheetOf({ ...handout, lesson }, A4));
    expect(anchors).toContain('/timing');
    expect(anchors.join()).not.toContain('lesson=');
    expect(sheet.anchors.join()).toContain('lesson=trial.count');
  });
});

test('the answer sheet has each answer with its origin, explanation and notes', async () => {
  const { text, descriptions } = readSheet(await answerSheetOf(handout, 'A4'));
  expect(text).toContain(`Step 2. Answer: ${WORD} (simulated)`);
  expect(text).toContain('Step 4. Answer: 4 (simulated)');
  expect(text).toMatch(/Another\..*It ends as ea2a92f4.*dropped from ea2a92f4.*Hint 1: Add b/s);
  expect(descriptions.map(frameOf)).toEqual(['at=10', 'timing']);
});

test.for([
  [219, 15, '187 to 251'],
  [1117, 10, '1,006 to 1,228'],
  [4, 15, '3.4 to 4.6'],
  [5.238, 25, '4 to 6.5'],
])('the range for %d within %d per cent is one that the site accepts', ([value, within, range]) => {
  const answer = { value, provenance: 'published' };
  expect(toleranceOf(answer, { within, answer: {} })).toContain(`from ${range}.`);
  for (const end of range.split(' to '))
    expect(judge(end, answer, within)).toEqual({ right: true });
});

test('a choice that is a design has its title, and its id once', () => {
  expect(['pipe-4', 'yes'].map(choiceText)).toEqual(['Pipelined, 4 stages (pipe-4)', 'yes']);
});

test('homework has its answers on the answer sheet alone', async () => {
  const homework = await handoutOf(
    { steps: FILE.steps.slice(0, 2) },
    { student: { name: 'Student A', seed: 'k7' } },
  );
  const slides = Object.values(partsOf(await slidesOf(homework))).join();
  const sheet = readSheet(await worksheetOf(homework, A4));
  expect(slides + sheet.everything).not.toMatch(/ea2a92f4|at=10/);
  expect(sheet.text).toMatch(/For Student A, with the seed k7\..*Predict \(1 mark\)/s);
  expect(readSheet(await answerSheetOf(homework, 'A4')).text).toContain(WORD);
});

test('a frame with no picture is stated in all three files, and to the lecturer', async () => {
  const absence = 'There is no picture of this frame.';
  const bare = await handoutOf(
    {},
    { picture: () => ({ absence }), site: 'http://localhost:8080/' },
  );
  expect(readSlides(await slidesOf(bare))[1].text).toContain(absence);
  for (const file of [await worksheetOf(bare, A4), await answerSheetOf(bare, 'A4')])
    expect(readSheet(file).text).toContain(absence);
  expect(remarksOn(bare).join()).toMatch(
    /localhost:8080.*only on this computer.*Step 1: There is no/,
  );
});

test('an answer that cannot be computed stops the export, and names its step', async () => {
  const answer = () => Promise.reject(new Error('No such signal.'));
  await expect(handoutOf({}, { answer })).rejects.toThrow(/“Predict”.*No such signal/);
});

describe('a user’s text', () => {
  const KEPT = `</a:t></w:t><b>&amp; "x" 'y' $& ]]> 密钥 مفتاح 🔑`;
  const typed = `${KEPT}\u0000\u000b\ud800\uffff.`;

  test('stays text in every field of every file', async () => {
    const question = { ...FILE.steps[3].question, ask: typed, choices: [typed, 4], hints: [typed] };
    const step = { title: typed, view: '/timing', text: typed, notes: typed, question };
    const picture = (address) => ({
      ...pictureOf(address),
      heading: typed,
      caption: typed,
      description: typed,
    });
    const odd = await handoutOf(
      { title: typed, summary: typed, outcomes: [typed], steps: [step] },
      { picture },
    );
    const files = unzipSync(new Uint8Array(await (await archiveOf(odd, A4)).arrayBuffer()));
    expect(
      Object.keys(files).filter((name) => /^[\p{L}\p{N}-]+\.(pptx|docx)$/u.test(name)),
    ).toHaveLength(3);
    for (const file of Object.values(files)) {
      const xml = Object.values(partsOf(file)).join();
      expect(xml).not.toMatch(
        /<b>|\]\]>|&(?!amp;|lt;|gt;|quot;|apos;|#x2022;)|[^\t\r\n -\ufffc\u{10000}-\u{10ffff}]/u,
      );
      expect(textOf(xml).split(KEPT).length).toBeGreaterThan(6);
    }
    const [, asking] = readSlides(Object.values(files)[0]);
    for (const field of ['body', 'notes', 'description']) expect(asking[field]).toContain(KEPT);
  });

  test.for([
    ['words', Array.from({ length: 900 }, (_, place) => `w${place}`).join(' ')],
    ['a script without spaces', '密钥流'.repeat(900)],
  ])('of many %s goes on over several slides, and loses nothing', async ([, text]) => {
    const long = await handoutOf({ steps: [{ title: 'Long', view: '/timing', text }] });
    const [, ...slides] = readSlides(await slidesOf(long));
    expect(slides.map(({ body }) => body).join('')).toBe(text);
    expect(slides.length).toBeGreaterThan(3);
    expect(slides.at(-1).description).toContain('timing');
  });
});
