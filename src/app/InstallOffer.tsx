import { useState, type ReactNode } from 'react';
import { preferences } from '../storage/local';
import { Button } from '../ui/Button';
import { Banner } from '../ui/Layout';
import { isIosTab, useInstallPrompt } from './install';

/** The native prompt where there is one, and instructions on iOS. `always` ignores an earlier "Not now". */
export function InstallOffer({ always }: { always?: boolean }): ReactNode {
  const { prompt } = useInstallPrompt();
  const [declined, setDeclined] = useState(() => preferences.get('install') === 'declined');
  if ((declined && !always) || !(prompt || isIosTab())) return null;

  function decline(): void {
    preferences.put('install', 'declined');
    setDeclined(true);
  }

  function install(): void {
    void prompt?.prompt();
    // A prompt can be shown only once.
    useInstallPrompt.setState({ prompt: null });
  }

  const actions = (
    <>
      {!always && (
        <Button look="chip" onClick={decline}>
          Not now
        </Button>
      )}
      {prompt && (
        <Button look="solid" onClick={install}>
          Install
        </Button>
      )}
    </>
  );
  return (
    <Banner tone="accent" actions={actions}>
      {prompt
        ? 'Put Dogtag on your home screen.'
        : 'Install first: tap Share, then Add to Home Screen. The installed app has its own storage, so a character made here will not be in it, and Safari erases this tab’s after a week away.'}
    </Banner>
  );
}
