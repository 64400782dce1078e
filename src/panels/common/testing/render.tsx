import { act, cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Phone } from '../../../store/testing/phone';
import { CharactersContext } from '../characters';
import { sharedTrays } from '../later';
import { OpenCharacterContext } from '../open-character';

/** Puts a character on screen, and gives the ways that a player works it. */
export async function sheetOnScreen({ game, Screen }, sheet, tab = new Phone().openTab()) {
  const [character] = await Promise.all([tab.open(tab.characters.create(game, sheet)), sharedTrays.load()]);
  const show = ({ characters }, open) =>
    render(
      <CharactersContext value={characters}>
        <OpenCharacterContext value={open}>
          <Screen />
        </OpenCharacterContext>
      </CharactersContext>,
    );
  show(tab, character.open);
  const user = userEvent.setup();
  const top = () => within(screen.queryAllByRole('dialog').at(-1) ?? document.body);
  const tap = (name, role = 'button') => user.click(top().getByRole(role, { name }));
  const faces = async (...values) => {
    for (const face of values) await tap(String(face));
  };
  return {
    character,
    /** Starts again from the last copy, and gives the function that goes on to read storage. */
    async startEarly() {
      await character.settled();
      cleanup();
      const next = tab.phone.restart();
      show(next, await next.characters.openEarly(character.id));
      return () => act(() => next.characters.open(character.id).then(() => next.settled()));
    },
    user,
    top,
    tap,
    faces,
    myDice: async (...values) => {
      await tap('Use my dice');
      await faces(...values);
    },
    number: (name) => Number(screen.getByRole('spinbutton', { name }).getAttribute('aria-valuenow')),
    result: () => screen.getByRole('status', { name: 'Result' }),
  };
}

/** Lets a test's table settle, and shows one of its phones in place of whichever was on screen. */
export async function seatOnScreen({ Screen }, network, { tab, open }) {
  cleanup();
  await Promise.all([network.calm(), sharedTrays.load()]);
  await act(async () =>
    render(
      <CharactersContext value={tab.characters}>
        <OpenCharacterContext value={open}>
          <Screen />
        </OpenCharacterContext>
      </CharactersContext>,
    ),
  );
}
