import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Phone } from '../../../store/testing/phone';
import { CharactersContext } from '../characters';
import { sharedTrays } from '../later';
import { OpenCharacterContext } from '../open-character';

/** Puts a character on screen, and gives the ways that a player works it. */
export async function sheetOnScreen({ game, Screen }, sheet, tab = new Phone().openTab()) {
  const [character] = await Promise.all([tab.open(tab.characters.create(game, sheet)), sharedTrays.load()]);
  render(
    <CharactersContext value={character.tab.characters}>
      <OpenCharacterContext value={character.open}>
        <Screen />
      </OpenCharacterContext>
    </CharactersContext>,
  );
  const user = userEvent.setup();
  const top = () => within(screen.queryAllByRole('dialog').at(-1) ?? document.body);
  const tap = (name, role = 'button') => user.click(top().getByRole(role, { name }));
  const faces = async (...values) => {
    for (const face of values) await tap(String(face));
  };
  return {
    character,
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
