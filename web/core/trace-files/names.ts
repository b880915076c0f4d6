/**
 * What the names of files, datasets and labels suggest. These are only hints beside the content.
 */
import { wordsOf } from './numbering.ts';
import { baseName } from './paths.ts';

const TRACES = /trace|wave|power|leak|sample|(?<![a-z])(em|shunt|current)(?![a-z])/i;
const CLASSES = /label|class|choice|fvr|group|flag|fixed|(^|[^a-z])(set|tvla)([^a-z]|$)/i;
const PER_TRACE =
  /label|class|choice|fvr|group|flag|plain|cipher|text_?(in|out)|key|nonce|masks?([^a-z]|$)|meta|(^|[^a-z])(pts?|cts?|iv|inputs?|outputs?|time)([^a-z]|$)/i;
/** FOBOS's test vectors and answers, and the phases that our own oscilloscope saves with them. */
const BESIDE_FOBOS = /(^|-)(d(in|out)file.*\.txt|phases.*\.csv)$/i;
const CLASS_WORDS = /(?<!pre|suf|post)fix(ed)?|const(ant)?|rand(om)?|rnd/gi;
const FIXED_FLAG =
  /(^|[/:.@])((is|was|uses?)[-_ ]?)?(fix(ed)?|const(ant)?)([-_ ]?(flags?|mask|input|pt|plaintext|key|class|set))?[-_*]*(\.\w+)?$/i;
const CHANNEL = /(?<![a-z])ch(?:an(?:nel)?)?[-_ ]?([1-8a-h])(?![a-z\d])|^c([1-8])\D+\d/i;
const PROCESSING = /^(m?v|uv|volts?|raw|codes?|norm|normali[sz]ed|scaled|filtered|aligned)$/;
const DOCUMENTS =
  /^(readme|licen[cs]e|copying|notice|makefile)|\.(md|rst|py|ipynb|m|sh|json|ya?ml|toml|ini|cfg|html?|xml|svg|png|jpe?g|pdf|docx?|set|lss)$/i;

export function suggestsTraces(path: string): boolean {
  return TRACES.test(baseName(path)) && !/label|class/i.test(baseName(path));
}

export function suggestsClasses(path: string): boolean {
  return CLASSES.test(baseName(path));
}

/** A companion is whatever is kept beside traces: labels, plaintexts, keys and so on. */
export function suggestsCompanion(path: string): boolean {
  const name = baseName(path);
  return (PER_TRACE.test(name) || BESIDE_FOBOS.test(name)) && !suggestsTraces(path);
}

export function suggestsData(path: string): boolean {
  return /data/i.test(baseName(path)) && !suggestsTraces(path);
}

export function suggestsDocument(path: string): boolean {
  return DOCUMENTS.test(baseName(path));
}

/** 0 for fixed and 1 for random, from the last part of the path that names exactly one of them. */
export function classNamed(path: string): 0 | 1 | undefined {
  for (const part of path.split('/').reverse()) {
    const fixed = /(?<!pre|suf|post)fix|const/i.test(part);
    if (fixed !== /rand|rnd/i.test(part)) return fixed ? 0 : 1;
  }
  return undefined;
}

/** Gives the same text for a fixed file and its random counterpart. */
export function withoutClassWords(path: string): string {
  return path.replace(CLASS_WORDS, '*');
}

/** A field such as `is_fixed`, in which true or 1 marks the fixed class. */
export function suggestsFixedFlag(name: string): boolean {
  return FIXED_FLAG.test(name);
}

/** The oscilloscope's channel in a name such as `C2Trace00001.trc`, `tek0001CH2.csv` or `Channel A`. */
export function channelOf(path: string): string | undefined {
  const [, named, lettered] = CHANNEL.exec(baseName(path)) ?? [];
  return (named ?? lettered)?.toUpperCase();
}

/** The words of a file's name that give its unit or its processing, such as `mv` or `raw`. */
export function unitsNamed(path: string): string {
  const words = wordsOf(
    baseName(path)
      .replace(/\.\w+$/, '')
      .replace(/(?<=[mu])V/g, 'v'),
  );
  return words.filter((word) => PROCESSING.test(word)).join(' ');
}
