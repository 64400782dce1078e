import { expect, test } from 'vitest';
import { reopened, stored } from '../testing/phone';

test('notes written in two tabs at once keep both texts', async () => {
  const one = await stored();
  const other = await reopened(one);
  one.notes.write('The guard is bribed.');
  await one.settled();
  other.notes.write('The code is 4471. ');
  expect((await reopened(other)).notes.notes).toBe('The code is 4471. The guard is bribed.');
});

test.each([
  ['prose', 'The ferry leaves at dawn, and nobody has told Sam. '.repeat(20).slice(0, 990)],
  ['one letter', 'x'.repeat(990)],
])(
  'two tabs that each type 20 keys into 990 characters of %s end with both edits, once',
  async (_, start) => {
    const one = await stored();
    one.notes.write(start);
    await one.settled();
    const other = await one.phone.openTab().open(one.id);
    const [early, late] = ['ABCDEFGHIJKLMNOPQRST', '01234567899876543210'];
    for (let key = 0; key < 20; key++) {
      one.notes.write(early.slice(0, key + 1) + one.notes.notes.slice(key));
      other.notes.write(other.notes.notes + late[key]);
      // Sometimes the next key comes in mid-save, and sometimes after.
      await (key % 3 ? new Promise(setImmediate) : one.phone.settled());
    }
    await one.phone.settled();
    expect([one.notes.notes, other.notes.notes]).toEqual(Array(2).fill(early + start + late));
  },
);

test('an edit that another tab has stored from the write-ahead store is not applied a second time', async () => {
  const typing = await stored();
  const { phone, id } = typing;
  phone.fault = 'full';
  typing.notes.write('teh guard');
  await typing.settled();
  phone.fault = null;
  phone.messages = false;
  const other = await phone.openTab().open(id);
  other.notes.write(`${other.notes.notes} is bribed`);
  await other.settled();

  typing.notes.write('The guard');
  await typing.settled();
  expect(typing.notes.notes).toBe('The guard is bribed');
});

test('what is typed while the stored notes cannot be read is added to them', async () => {
  const first = await stored();
  const { phone, id } = first;
  first.notes.write('Old. ');
  await first.settled();
  first.adjust('momentum', 1);
  phone.fault = 'unavailable';
  const blind = await phone.restart().open(id);
  expect(blind.notes).toMatchObject({ notes: '', unread: true });
  blind.notes.write('New. ');
  phone.fault = null;
  await blind.settled();
  expect(blind.notes).toMatchObject({ notes: 'New. \nOld. ', unread: false });
});

test('what was typed and deleted on a full disk does not come back through a tab that saw it', async () => {
  const typing = await stored();
  const { phone, id } = typing;
  phone.fault = 'full';
  typing.notes.write('oops');
  await phone.openTab().open(id);
  typing.notes.write('');
  phone.fault = null;
  await phone.settled();
  expect((await phone.restart().open(id)).notes.notes).toBe('');
});
