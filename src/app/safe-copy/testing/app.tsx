import { act, cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { onTestFinished, vi } from 'vitest';
import { CharactersContext } from '../../../panels/common/characters';
import { sharedTrays } from '../../../panels/common/later';
import { ROUTES } from '../../../panels/common/routes';
import { closeSafeCopy } from '../../../panels/common/safe-copy';
import { App } from '../../App';
import { GAMES } from '../../games';
import { showMessage } from '../../page-message';
import { later } from '../../startup/later';
import { Staying, StayingContext } from '../../table/staying/staying';

// Loaded ahead, so that no test waits for a module to be compiled.
await Promise.all([
  later.load(),
  sharedTrays.load(),
  GAMES[0].load(),
  import('../trays/SafeCopyTrays'),
  import('../../../store/safe-copy/controls'),
  import('../../table/join/JoinPage'),
]);

vi.stubGlobal('isSecureContext', true);
// A browser's Request drops Content-Length, and the test's host needs to see that header.
vi.stubGlobal(
  'Request',
  class extends Request {
    constructor(url, init) {
      super(url, init);
      Object.defineProperty(this, 'headers', { value: new Headers(init?.headers) });
    }
  },
);

/** Opens the whole app on a test's `Device`, and gives the ways that a player works it. */
export function appOn(device, path = ROUTES.roster) {
  cleanup();
  location.hash = path;
  onTestFinished(() => (closeSafeCopy(), showMessage(null)));
  const { characters } = device.tab;
  render(
    <CharactersContext value={characters}>
      <StayingContext value={new Staying(characters)}>
        <App />
      </StayingContext>
    </CharactersContext>,
  );
  const user = userEvent.setup();
  const top = () => within(screen.queryAllByRole('dialog').at(-1) ?? document.body);
  return {
    user,
    async tap(...names) {
      for (const name of names) {
        await screen.findAllByRole('button', { name });
        await user.click(await top().findByRole('button', { name }));
      }
    },
    async paste(label, text) {
      await user.clear(await screen.findByLabelText(label));
      await user.paste(text);
    },
    sync: () => act(() => device.sync()),
    standing: () => screen.getByRole('status', { name: 'Safe copy' }),
  };
}
