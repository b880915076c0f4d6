// Every lesson of the course, from its first step to its last.
import { answer, bar, click, placeOf } from './lessonPage.ts';
import { expect, expectLoaded, expectPresentable, notices, test } from './support.ts';

/**
 * Each answer, from RFC 8439, the thesis's tables, and counts made apart from the engine; and the
 * words that give it away, which the page must have once it is revealed, and never before.
 */
const ANSWERS = {
  'stream-cipher': [
    ['94', /byte is 94 in hex/],
    ['1c', /It is 1c/],
  ],
  'quarter-round': [
    ['ecff8273', /ecff8273/],
    ['d8177edf', /d8177edf/],
  ],
  diffusion: [
    ['4', /\b(4|four) words\b(?!.{0,30}\bstate\.)/],
    ['219', /\b219\b/],
  ],
  authentication: [
    ['9', /900 euros/],
    ['16', /16 bytes differ/],
  ],
  'timing-leaks': [
    ['4', /It makes 4\b/],
    ['4,096', /4,096/],
    ['0', /It makes 0\b/],
  ],
  'narrow-adders': [
    ['758', /\b758\b/],
    ['1,117', /1,117/],
  ],
  unrolling: [
    ['80', /\b80 (chained|additions)/],
    ['4', /(?<![\d.])4 MHz/],
    ['unroll-2', /Fewer cycles is not faster|1\.18 μs|1,053/],
  ],
  pipeline: [
    ['2', /block 2 in stage 2|Stage 2 holds block 2/],
    ['1', /wraps|Round again/],
    ['8', /(?<![\d.])8 times|word \d of 8/],
  ],
  choosing: [
    ['yes', /The same word|One cipher|differ only in area/],
    ['pipe-4', /Only pipe-4/],
  ],
  'power-leaks': [
    ['16', /is 16, yet/],
    ['15', /in 15 places/],
    ['18', /18 units high/],
  ],
  'first-attack': [
    ['4', /\b4 bits flip/],
    ['1100', /1100 fits/],
  ],
  't-test': [
    ['3', /\bt is 3\b/],
    ['11.4', /about twice as much/],
    ['53', /In this run, \d+ do/],
  ],
  'masked-and': [
    ['no', /wrong in 6|fails in 6/],
    ['0', /has 0 ones|leaks y/],
    ['yes', /leaks through glitches/],
  ],
  masking: [
    ['6', /(?<![\d.])6 times|5,717/],
    ['56.7', /56\.7|1\/57|30\.1 Mb/],
    ['7.27', /7\.27|6\.25|50 cycles/],
  ],
  'masking-pitfalls': [
    ['no', /7, 3, 3|not uniform/],
    ['yes', /repair it|re-shared, every/],
    ['yes', /0\.5 for y = 1/],
    ['no', /With y1 last|right order/],
  ],
  leakage: [
    ['no', /chance alone/],
    ['no', /stays in the band/],
    ['yes', /masks that hid it/],
  ],
  'repairing-a-leak': [
    ['yes', /then stays right/],
    ['no', /misses this fault/],
  ],
  'messy-capture': [
    ['no', /No sample leaks|No first-order leakage detected/],
    ['yes', /13\.3/],
  ],
};

/** With the words of closed definitions, of the steps' list, and of descriptions for screen readers. */
function wordsOn(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('#root'), NodeFilter.SHOW_TEXT);
    const words = [];
    while (walker.nextNode()) words.push(walker.currentNode.data);
    return words.join(' ').replace(/\s+/g, ' ');
  });
}

for (const [lesson, expected] of Object.entries(ANSWERS)) {
  test(`a clicker runs ${lesson} at a projector, and no answer shows before its time`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`#/lessons/${lesson}?present=1`);
    await expect(bar(page)).toBeVisible();
    const answers = [];
    while (placeOf(page)) {
      await expectLoaded(page);
      if (placeOf(page).endsWith('.answer')) {
        const [, giveaway] = expected[answers.length];
        answers.push(await answer(page).textContent());
        await expect.poll(() => wordsOn(page)).toMatch(giveaway);
      } else await expect(answer(page)).toHaveCount(0);
      await expect(notices(page)).toBeEmpty();
      await expect.soft(() => expectPresentable(page), placeOf(page)).toPass({ timeout: 20_000 });
      const words = await wordsOn(page);
      for (const [, giveaway] of expected.slice(answers.length))
        expect.soft(giveaway.exec(words)?.[0], placeOf(page)).toBeUndefined();
      await click(page);
    }
    expect(answers).toEqual(expected.map(([value]) => value));
    await expect(page.getByLabel('Finished')).toHaveCount(1);
  });
}
