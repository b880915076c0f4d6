/** A lesson as YAML: read as people really save it, and written so that it is easy to edit. */
import { Document, isCollection, isPair, isScalar, parseDocument, Scalar, visit } from 'yaml';
import type { Pair, YAMLError } from 'yaml';
import { decodeText } from '../trace-files/decodeText.ts';

/** Of a file, and of what its aliases or a link expand to. Our longest lesson has about 10,000. */
export const MOST_LESSON_BYTES = 1_000_000;
export const TOO_LARGE = 'It is larger than 1 MB, which is the limit for a lesson.';

/** In these, `2024` and `yes` are text, and `00000001` keeps its zeros. */
const TEXT_FIELDS = new Set(
  'uid title summary outcomes term meaning id text notes ask choices hints value'.split(' '),
);
const NO_BREAK_SPACES = /[\u00a0\u2007\u202f]/g;
/** One that indents a line, or follows the mark of a list or a field. */
const NO_BREAK_IN_SYNTAX = /(^[ -]*|(^[ -]*|[{,] *)\w+:|[{[,])[\u00a0\u2007\u202f]/m;
/** As a word processor makes of straight quotes. */
const IN_CURLY_QUOTES = /^(?:“([^“”]*)”|‘([^‘’]*)’)$/;

const OTHER_TYPES: [start: RegExp, kind: string][] = [
  [/^PK\u0003\u0004/, 'a Word, PowerPoint or ZIP file'], // eslint-disable-line no-control-regex
  [/^(7z\ufffd|Rar!)/, 'a 7z or RAR archive'],
  [/^%PDF/, 'a PDF'],
  [/^\{\\rtf/, 'rich text (RTF)'],
  [/^\s*<(!doctype|html|\?xml|svg|p>|div)/i, 'a web page or a picture'],
  [/\0/, 'not text'],
];

/** Such as “a PDF”, if the file that was decoded is not plain text. */
export function otherTypeOf(text: string): string | undefined {
  return OTHER_TYPES.find(([start]) => start.test(text))?.[1];
}

/** The text of a file, or an error that says what the file is instead. */
export function lessonText(bytes: Uint8Array): string {
  if (bytes.length > MOST_LESSON_BYTES) throw new Error(TOO_LARGE);
  const text = decodeText(bytes);
  const kind = otherTypeOf(text);
  if (kind) throw new Error(`It is ${kind}. A lesson is a plain text file, ending in .yaml.`);
  const line = text.split('\n').findIndex((each) => each.includes('\ufffd'));
  if (line >= 0)
    throw new Error(
      `It is not saved as UTF-8, so line ${line + 1} cannot be read. Save it as UTF-8.`,
    );
  return text;
}

function causeOf({ code, message }: YAMLError, lines: string): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/m.test(lines))
    return 'It is indented with a tab. Indent with spaces.';
  if (lines.startsWith('```')) return 'Remove the lines of ``` around the lesson.';
  if (/[:-] +[“‘]/.test(lines))
    return 'It has curly quotes, as a word processor makes. Put straight quotes (") around the text.';
  if (/^ *[–—•]/m.test(lines))
    return 'An item starts with a dash or a bullet, as a word processor makes. Use a hyphen (-).';
  if (code === 'DUPLICATE_KEY') return 'This field is given twice. Is a hyphen missing?';
  if (code === 'MULTIPLE_DOCS') return 'A second lesson starts here. Give each its own file.';
  if (code === 'BLOCK_AS_IMPLICIT_KEY' || /: +[{[`*]/.test(lines))
    return 'Check its indentation and brackets. A text that has a colon and a space in it, or starts with a bracket, * or `, needs straight quotes (") around it.';
  return `Check its indentation and quotes. ${message.replace(/ at line \d.*/s, '')}.`;
}

/** The field that a value belongs to, also as an item of its list. */
function fieldOf(path: readonly unknown[]): string {
  const key = path.findLast(isPair)?.key;
  return isScalar(key) ? String(key.value) : '';
}

/** A lesson's data, unchecked. It throws if the text is not YAML, and names the line and the cause. */
export function parseLessonYaml(saved: string): unknown {
  if (saved.length > MOST_LESSON_BYTES) throw new Error(TOO_LARGE);
  const spaced = NO_BREAK_IN_SYNTAX.test(saved) ? saved.replace(NO_BREAK_SPACES, ' ') : saved;
  const source = spaced.replace(/\r\n?/g, '\n');
  const document = parseDocument(source);
  const [error] = document.errors;
  if (error) {
    const line = error.linePos?.[0].line ?? 1;
    const cause = causeOf(error, source.split('\n', line).at(-1) ?? '');
    throw new Error(`There is a mistake at line ${line}. ${cause}`);
  }
  visit(document, {
    Scalar(place, node, path) {
      if (place === 'key' || node.type !== Scalar.PLAIN || node.value === null) return;
      const isText = TEXT_FIELDS.has(fieldOf(path));
      if (isText && /^\d/.test(node.comment ?? '')) {
        const line = source.slice(0, node.range?.[1]).split('\n').length;
        throw new Error(
          `There is a mistake at line ${line}. A # would cut the text short. Put straight quotes (") around the text.`,
        );
      }
      const [, double, single] = IN_CURLY_QUOTES.exec(node.source ?? '') ?? [];
      node.value = double ?? single ?? (isText ? node.source : node.value);
    },
  });
  try {
    const data: unknown = document.toJS();
    if (JSON.stringify(data).length <= MOST_LESSON_BYTES) return data;
  } catch (cause) {
    throw new Error(
      'It has an alias (a word after *) that cannot be followed, or is repeated too often. A text that starts with * needs straight quotes (") around it.',
      { cause },
    );
  }
  throw new Error(TOO_LARGE);
}

const FIELD_ORDER = [
  ...['version', 'uid', 'title', 'id', 'summary', 'outcomes', 'terms', 'assignment', 'view'],
  ...['sweep', 'question', 'ask', 'answer', 'choices', 'hints', 'reveal', 'text', 'notes'],
];
const ON_ONE_LINE = ['answer', 'sweep', 'choices', 'among'];

function rankOf({ key }: Pair): number {
  const name = isScalar(key) ? String(key.value) : '';
  return FIELD_ORDER.includes(name) ? FIELD_ORDER.indexOf(name) : FIELD_ORDER.length;
}

/** Empty lists and a tolerance of 0 are left out, since they are the defaults. */
export function lessonYaml(lesson: object): string {
  const data: unknown = JSON.parse(JSON.stringify(lesson), (name, value: unknown) => {
    const isEmpty = ['outcomes', 'terms', 'hints'].includes(name) && String(value) === '';
    return (isEmpty && (value as unknown[]).length === 0) || (name === 'within' && value === 0)
      ? undefined
      : value;
  });
  const document = new Document(data);
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && isCollection(value))
        value.flow = ON_ONE_LINE.includes(String(key.value));
    },
    Map(_, map, path) {
      const isLessonOrStep = ['', 'steps', 'question'].includes(fieldOf(path));
      if (isLessonOrStep) map.items.sort((one, other) => rankOf(one) - rankOf(other));
    },
    Scalar(_, node) {
      if (typeof node.value !== 'string') return;
      if (IN_CURLY_QUOTES.test(node.value) || /[\u00a0\u2007\u202f\ufffd]/.test(node.value))
        node.type = Scalar.QUOTE_DOUBLE;
      else if (node.value.includes('\n')) node.type = Scalar.BLOCK_LITERAL;
    },
  });
  // Escaped, or reading the file would take them for damage.
  return document
    .toString({ lineWidth: 120 })
    .replace(
      /[\u00a0\u2007\u202f\ufffd]/g,
      (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}
