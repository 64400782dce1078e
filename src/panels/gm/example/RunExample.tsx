import { Play } from 'lucide';
import { useState, type ReactNode } from 'react';
import { startCommand } from '../../../rules/gm/mission-commands';
import { Button } from '../../../ui/controls/Button';
import { Banner } from '../../../ui/layout/Layout';
import { useCharacters } from '../../common/characters';
import type { AtTable } from '../../common/table/session';
import { usePart, useSend } from '../bound';
import { exampleLoaderOf } from '../games';
import { useMissionEditor, useMissions } from '../mission/use-missions';
import { useSquad } from '../squad/use-squad';
import { addExample } from './add-example';

/** Starts the game's example mission and offers its ready characters. It is loaded and stored when it is first asked for. After that it is listed with the GM’s own, and only a new screen offers it here. */
export function RunExample({ session }: AtTable): ReactNode {
  const [characters, editor, missions] = [useCharacters(), useMissionEditor(), useMissions()];
  const [squad, send] = [useSquad(session), useSend()];
  const { game, isNew } = usePart((sheet) => ({ game: sheet.game, isNew: sheet.missions === 0 }));
  // The key is the same on every device, so that the example is stored only once.
  const [key, loadExample] = [`example-${game}`, exampleLoaderOf(game)];
  const [state, setState] = useState<'ready' | 'loading' | 'failed'>('ready');
  const stored = missions?.find((mission) => mission.key === key);
  if (!loadExample || !missions || (stored && !isNew)) return null;

  const run = async (): Promise<void> => {
    if (state === 'loading') return;
    setState('loading');
    try {
      const mission = stored ?? (await addExample(characters, game, await loadExample(), key));
      if (mission.isDeleted) editor?.edit(key, (copy) => void delete copy.isDeleted);
      send(startCommand(mission, squad));
      session.offering.offer(mission, mission.ready);
      setState('ready');
    } catch {
      setState('failed');
    }
  };
  return (
    <>
      <Button icon={Play} tone={isNew ? 'accent' : undefined} aria-busy={state === 'loading'} onClick={run}>
        Run the example mission
      </Button>
      {state === 'failed' && (
        <Banner role="alert">
          The example could not be loaded or stored. Check your signal and your free space, and try again.
        </Banner>
      )}
    </>
  );
}
