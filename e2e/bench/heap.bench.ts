import { expect, test } from '@playwright/test';
import { Phone, playCommands } from './phone';

test('the heap over 2,000 commands', async () => {
  const phone = await Phone.start(test.info().outputPath('profile'));
  await (await phone.open({ throttled: false })).quickStart();
  const megabytes = {};
  for (let played = 500; played <= 2000; played += 500) {
    await phone.page.evaluate(playCommands, 500);
    megabytes[`after ${played}`] = Number((await phone.heapMegabytes()).toFixed(2));
  }
  await phone.stop();
  console.table({ 'Heap, MB': megabytes });
  expect(megabytes['after 2000']).toBeLessThan(30);
});
