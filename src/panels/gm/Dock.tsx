import type { ReactNode } from 'react';
import type { Command } from '../../rules/gm/game';
import { turnsLeft } from '../../rules/gm/moves/order';
import { Button } from '../../ui/controls/Button';
import { NoticeBar } from '../common/frame/NoticeBar';
import { NextRound } from '../common/frame/Round';
import { Waiting } from '../common/frame/Waiting';
import { atTable, useTable, type AtTable } from '../common/table/session';
import { PlayHere } from '../common/table/Status';
import { ActionTray } from './actions/ActionTray';
import { usePlay } from './actions/use-play';
import { Prompt, usePart, useGmRules, useSend } from './bound';
import { NextShift } from './day/Day';
import { Incoming } from './Incoming';
import { SceneOffers } from './mission/SceneOffers';
import { UnsavedMission } from './mission/UnsavedMission';
import styles from './Screen.module.css';
import { SendPrompts } from './send/SendPrompts';
import { useSquad } from './squad/use-squad';
import { useStore } from 'zustand';
import { useOpenCharacter } from '../common/open-character';
import { TakenBack } from './TakenBack';

/** The first of the rolls that foes have yet to make. None holds anything up. */
export function Reminders(): ReactNode {
  const gmRules = useGmRules();
  const [first, ...more] = usePart((sheet) => gmRules.reminders?.(sheet) ?? []);
  if (!first) return null;
  const { text, act, foe, skipLabel } = first;
  return (
    <Prompt
      tone="warn"
      text={more.length > 0 ? `${text} Then ${more.length} more.` : text}
      action={`Roll ${gmRules.foeActions[act]?.label.toLowerCase()}`}
      tray={<ActionTray id={act} foe={foe} atOnce />}
      waive={{ type: 'act', act, foe, choice: 0 }}
      waiveLabel={skipLabel}
    />
  );
}

function RoundBar({ session }: AtTable): ReactNode {
  const round = usePart(({ fight }) => fight?.round);
  const [present, following] = usePart((sheet) =>
    turnsLeft(sheet)
      .slice(0, 2)
      .map(({ name }) => name),
  );
  const squad = useSquad(session);
  const [send, play] = [useSend(), usePlay()];
  const next: Command = { type: 'nextRound', squad, secret: true };
  const hasDay = useGmRules().day !== undefined;
  if (!round) return hasDay && <NextShift session={session} />;
  return (
    <div className={styles.moves}>
      <Button look="chip" onClick={() => send({ type: 'endFight' })}>
        End fight
      </Button>
      {present && (
        <NextRound
          now={`Now: ${present}`}
          label={following ? 'Next turn' : 'The last turn'}
          onClick={() => send({ type: 'nextTurn' })}
        />
      )}
      <NextRound now={`Round ${round}`} onClick={() => play('Next round', next)} />
    </div>
  );
}

/** All that waits for the GM, under the thumb. */
export const Dock = atTable(function Dock({ session }: AtTable): ReactNode {
  const [asked, ...more] = useTable(session, 'inbox');
  const isQuiet = useStore(useOpenCharacter().store, ({ notice }) => notice?.quiet);
  return (
    <>
      {!(asked && isQuiet) && <NoticeBar />}
      {asked ? <Incoming key={asked.id} session={session} request={asked} more={more.length} /> : <Waiting />}
      <SceneOffers />
      <UnsavedMission />
      <SendPrompts session={session} />
      <TakenBack session={session} />
      <PlayHere session={session} />
      <RoundBar session={session} />
    </>
  );
});
