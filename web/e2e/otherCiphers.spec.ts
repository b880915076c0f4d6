import { createCipheriv } from 'node:crypto';
import { button, expect, expectAccessible, heading, notices, readout, test } from './support.ts';

const KEY = Buffer.alloc(16, 0x5a);
const NONCE = Buffer.from('000000090000004a00000000', 'hex');

test('another cipher runs through its phases, leaks, and leads to the line that leaks', async ({
  page,
}) => {
  await page.goto('#/architectures/aes-gcm-ti?zeros=20&panel=waveform');
  await expect(page.getByRole('group', { name: 'Signals' })).toContainText('pdi_data_i');
  await button(page, 'Register').click();
  await expect(page.getByTestId('register-value')).toContainText('Their XOR');
  await button(page, 'Phases').click();
  await expect(heading(page)).toContainText('Initialisation phase.');
  await page.getByRole('button', { name: /^Finalisation/ }).click();
  await expect(page.getByTestId('phase-caption')).toContainText('computes the tag');
  await button(page, 'Next phase').click();
  await expect(heading(page)).toContainText('Tag phase.');
  await expectAccessible(page);

  await button(page, 'Inputs').click();
  await expect(page.getByLabel(/^Counter/)).toHaveCount(0);
  await page.getByLabel(/^Key 16 bytes/).fill(KEY.toString('hex'));
  await button(page, 'Ciphertext').click();
  const peer = createCipheriv('aes-128-gcm', KEY, NONCE);
  peer.update(Buffer.alloc(20));
  peer.final();
  await expect(page.getByTestId('summary')).toContainText(peer.getAuthTag().toString('hex'));

  // The key of 16 bytes leaves ChaCha's alone.
  await page.getByLabel('Design').selectOption('comb-4qr');
  await expect(page.getByTestId('summary')).toContainText('e4e7f110');
  await expect(notices(page)).toBeEmpty();
  await page.goto('#/race?designs=comb-4qr,ascon');
  await expect(notices(page)).toContainText('Ascon (ascon) is not ChaCha');
  await page.goto('#/software?scene=hardware&design=ascon');
  await expect(notices(page)).toContainText('is not ChaCha, which is what this software');
  await page.goto('#/attack?target=ascon&traces=100');
  await expect(notices(page)).toContainText('is not ChaCha, and these attacks');
  await expect(notices(page)).not.toContainText('damaged');

  await page.goto('about:blank');
  await page.goto('#/oscilloscope?design=ketje-jr&messages=1&zeros=8');
  await expect(heading(page)).toContainText('first-order leakage starts in the nonce phase');
  await button(page, 'Protected').click();
  await expect(heading(page)).toContainText('(ketje-jr-ti): no first-order leakage detected');
  await button(page, 'Masks off').click();
  await expect(heading(page)).toContainText('first-order leakage starts in the nonce phase');
  const cause = page.getByRole('region', { name: 'Root cause' });
  await expect(cause.getByRole('listitem').first()).toContainText('_q');
  const phase = (await page.getByTestId('phase').textContent()).replace(/ \(.*/, '');
  const [cycle] = /-?\d+/.exec(
    (await cause.getByRole('heading').first().textContent()).replace('−', '-'),
  );
  await cause.getByRole('link', { name: 'See the circuit' }).click();
  await expect(heading(page)).toContainText(phase);
  await expect(readout(page)).toContainText(cycle.replace('-', ''));
  await page.goBack();
  await cause.getByRole('listitem').first().getByRole('link').last().click();
  await expect(page).toHaveURL(/#\/source\/ketje-jr-ti/);
  await expect(page.locator('.code mark')).toContainText('_q');
});
