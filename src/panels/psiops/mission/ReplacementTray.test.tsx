import { screen, waitFor } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { onScreen } from '../testing/render';

const table = vi.hoisted(() => ({}));
vi.mock('../../common/table/later', () => ({
  useAtTable: () => table.isSeated,
  useShowsTable: () => false,
  Table: new Proxy({}, { get: () => table.Nothing }),
}));
vi.mock('../../../store/table/in-browser', () => ({
  async openSessionHere(_, { id }) {
    table.sat.push(id);
    return {
      view: { getState: () => ({ place: { invite: 'the invite', isOrganizer: true }, showsSheet: true }) },
      showSheet: (isOn) => (table.showsSheet = [id, isOn]),
      join(invite, isOrganizer) {
        if (table.isBroken) throw new Error('Broken on purpose');
        table.log.push([id, 'joins', invite, isOrganizer]);
      },
      leave: () => void table.log.push([id, 'leaves']),
    };
  },
}));

beforeEach(() => {
  location.hash = '';
  Object.assign(table, { isSeated: true, isBroken: false, sat: [], log: [], Nothing: () => null });
});

async function replacing(how) {
  const { tap, character } = await onScreen({ state: 'dead', hp: 0 });
  await tap('Send a replacement');
  await tap(how);
  return { tap, character };
}
const arrived = () => waitFor(() => expect(location.hash).toMatch(/^#\/sheet\//));

test.each(['Roll one now', 'Build one step by step'])(
  '%s: the replacement joins, and then the dead one leaves',
  async (how) => {
    const { character } = await replacing(how);
    await arrived();
    expect(table.log).toEqual([
      [character.sheet.replacedBy.id, 'joins', 'the invite', true],
      [character.id, 'leaves'],
    ]);
    expect(table.showsSheet).toEqual([character.sheet.replacedBy.id, true]);
  },
);

test('at no table, no session is opened', async () => {
  table.isSeated = false;
  await replacing('Roll one now');
  await arrived();
  expect(table.sat).toEqual([]);
});

test('if the replacement cannot join, the dead one keeps the seat for another try', async () => {
  table.isBroken = true;
  const { tap } = await replacing('Roll one now');
  await screen.findByText(/could not join the table/);
  expect(table.log).toEqual([]);
  table.isBroken = false;
  await tap('Try again');
  await arrived();
  expect(table.log).toHaveLength(2);
});
