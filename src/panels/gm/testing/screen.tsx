import { act, screen } from '@testing-library/react';
import { loadGame } from '../../../app/games';
import { gm } from '../../../rules/gm/game';
import { Phone } from '../../../store/testing/phone';
import { sheetOnScreen } from '../../common/testing/render';
import { gmModule } from '..';

/** A GM's screen with Ann and Bo on cards, on a device that has these missions. */
export async function gmScreen(game, ...prepared) {
  const tab = new Phone(loadGame).openTab();
  const missions = await tab.characters.missions();
  for (const mission of prepared) await missions.change(mission.key, () => mission);
  const cards = ['Ann', 'Bo'].map((name, index) => ({ id: index + 1, name, note: '', vitals: [] }));
  const shown = await sheetOnScreen(gmModule, { ...gm.blank(), name: 'Friday', game, cards, nextId: 3 }, tab);
  await screen.findByRole('button', { name: 'Add a foe' });
  async function tap(...names) {
    for (const name of names) await shown.user.click(await shown.top().findByRole('button', { name }));
  }
  return {
    ...shown,
    tab,
    tap,
    open: (name) => shown.tap(name, 'tab'),
    sheet: () => shown.character.open.store.getState().sheet,
    async stored() {
      await act(() => missions.editor().save());
      return missions.list();
    },
    async paste(label, text) {
      await shown.user.click(await shown.top().findByLabelText(label));
      await shown.user.paste(text);
    },
  };
}
