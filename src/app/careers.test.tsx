import { act, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { sheetOnScreen } from '../panels/common/testing/render';
import { seeded } from '../rules/core/testing/dice';
import { everyGame } from '../rules/core/testing/every-game';
import { listingOf } from './games';

const ENDINGS = everyGame([
  // PSIOPS ends missions, and its own career test plays them.
  ['psiops'],
  ['alien', 'Health', -2, 'End it', '2 damage taken'],
  ['twilight', 'Damage', 2, 'End it', '2 damage taken'],
  ['beam-saber', 'Stress', 2, 'Mark XP', '2 stress taken'],
  ['sojourner', 'Damage', 2, 'End it', '2 damage taken'],
]).filter(([id]) => id !== 'psiops');

test.each(ENDINGS)(
  'in %s, a session ends with its own figures and words, and goes on the record',
  async (id, counter, by, end, taken) => {
    const module = await listingOf(id).load();
    const { game } = module;
    const { sheet } = game.play(game.blank(), game.quickStart('2026-03-01'), seeded(1));
    const { tap, user, top, character } = await sheetOnScreen(module, sheet);
    const debrief = async () => within(await screen.findByRole('region', { name: 'Debrief' }));
    act(() => void character.state.dispatch({ type: 'adjust', counter, by }));
    await tap('Dossier', 'tab');
    await user.click(await screen.findByRole('button', { name: 'End the session' }));
    await user.type(top().getByLabelText('Who else was there'), 'Wren');
    await tap(end);
    expect(await (await debrief()).findByText(new RegExp(taken))).toBeVisible();
    await user.type(top().getByLabelText('For the record'), 'A long night.');
    await tap('Done');

    await tap('End the session');
    await tap(end);
    await (await debrief()).findByText('Session 2');
    expect(screen.getByRole('region', { name: 'Debrief' })).not.toHaveTextContent(/taken|Wren|long night/);
    await tap('Done');
    await tap(/^Session 1.*with Wren/);
    expect(top().getByLabelText('For the record')).toHaveValue('A long night.');
  },
);

test.each([
  ['alien', { dead: true }, 'In memory', 0],
  ['twilight', { dead: true }, 'In memory', 0],
  ['beam-saber', { scars: ['Cold', 'Haunted', 'Obsessed', 'Paranoid'] }, 'Pilot file', 1],
])(
  'in %s, only the dead are mourned, and a session’s end is offered only where the rules allow it',
  async (id, fate, kind, endings) => {
    const module = await listingOf(id).load();
    const { game } = module;
    const { sheet } = game.play(game.blank(), game.quickStart('2026-03-01'), seeded(1));
    const { tap } = await sheetOnScreen(module, { ...sheet, ...fate });
    await tap('Dossier', 'tab');
    expect(await screen.findByText(kind)).toBeVisible();
    expect(screen.queryAllByRole('button', { name: 'End the session' })).toHaveLength(endings);
  },
);
