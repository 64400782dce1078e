import { useState, type ReactNode } from 'react';
import { preferences } from '../../store/preferences';
import { Button } from '../../ui/controls/Button';
import { Banner } from '../../ui/layout/Layout';
import { needsInstallAdvice, useInstallPrompt } from './install';

const ON_IOS =
  'Install first: tap Share, then Add to Home Screen. The installed app has its own storage, so a character made here will not be in it, and Safari erases this tab’s after a week away.';
const ON_HTTP =
  'Installing needs HTTPS. The sheet works here, but opens only while this address can be reached.';

/** The native prompt where there is one, and otherwise what to do or know. `always` ignores an earlier "Not now". */
export function InstallOffer({ always }: { always?: boolean }): ReactNode {
  const { prompt } = useInstallPrompt();
  const [declined, setDeclined] = useState(() => preferences.get('install') === 'declined');
  if ((declined && !always) || !(prompt || needsInstallAdvice())) return null;

  const advice = isSecureContext ? ON_IOS : ON_HTTP;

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
      {prompt ? 'Put Dogtag on your home screen.' : advice}
    </Banner>
  );
}
