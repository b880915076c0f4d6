/** Reads PowerPoint and Word files back, straight from their XML. */
import { strFromU8, unzipSync } from 'fflate';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const decoded = (text) => text.replace(/&(\w+);/g, (_, name) => ENTITIES[name]);
const all = (xml, pattern) => Array.from(xml.matchAll(pattern), (found) => found[1]);

/** Every XML part, by its path. */
export function partsOf(file) {
  const parts = Object.entries(unzipSync(file)).filter(([name]) => /\.(xml|rels)$/.test(name));
  return Object.fromEntries(parts.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** A line for each paragraph. */
export function textOf(xml = '') {
  const lines = xml
    .split(/<\/[aw]:p>/)
    .map((each) => all(each, /<[aw]:t(?: [^>]*)?>([^<]*)/g).join(''));
  return decoded(lines.filter(Boolean).join('\n'));
}

const linksIn = (rels) => all(rels, /Target="(http[^"]*)"/g).map(decoded);
const descriptionsIn = (xml) => all(xml, / descr="([^"]+)"/g).map(decoded);

function placeholder(xml, type) {
  const holds = new RegExp(`<p:ph[^>]*type="${type}"`);
  return textOf(
    xml
      .split('<p:sp>')
      .find((shape) => holds.test(shape))
      ?.split('</p:sp>')[0],
  );
}

export function readSlides(file) {
  const [parts, bytes] = [partsOf(file), unzipSync(file)];
  const count = all(parts['ppt/presentation.xml'], /(<p:sldId )/g).length;
  return Array.from({ length: count }, (_, place) => {
    const xml = parts[`ppt/slides/slide${place + 1}.xml`];
    const rels = parts[`ppt/slides/_rels/slide${place + 1}.xml.rels`];
    return {
      xml,
      title: placeholder(xml, 'title'),
      body: placeholder(xml, 'body'),
      text: textOf(xml),
      notes: placeholder(parts[`ppt/${all(rels, /(notesSlides\/[^"]+)/g)[0]}`], 'body'),
      link: linksIn(rels)[0],
      description: descriptionsIn(xml)[0],
      png: bytes[`ppt/${all(rels, /(media\/[^"]+)/g)[0]}`],
    };
  });
}

export function readSheet(file) {
  const parts = partsOf(file);
  const xml = parts['word/document.xml'];
  return {
    xml,
    text: textOf(xml),
    footer: parts['word/footer1.xml'],
    paragraphs: xml.match(/<w:p>.*?<\/w:p>/gs),
    descriptions: descriptionsIn(xml),
    anchors: all(xml, /w:anchor="([^"]+)/g).map(decoded),
    everything: Object.values(parts).join(),
  };
}
