import { expect } from './support.ts';

export const bar = (page) => page.getByRole('region', { name: 'Lesson' });
export const answer = (page) => bar(page).getByLabel('Answer');
export const placeOf = (page) => /lesson=([^&]+)/.exec(page.url())?.[1];

export async function click(page, key = 'PageDown') {
  const before = page.url();
  await page.keyboard.press(key);
  await expect(page).not.toHaveURL(before);
}
