import { useEffect, type ReactNode } from 'react';
import { keyOf } from '../../../rules/core/gm/gm-rules';
import { listed } from '../../../rules/core/sheet/numbers';
import type { Teammate } from '../../../table/view';
import { Button } from '../../../ui/controls/Button';
import { Hint, Section, Wrap } from '../../../ui/layout/Layout';
import { SheetTray } from '../../common/frame/trays';
import { useMemory } from '../../common/memory';
import { useTrays } from '../../common/frame/use-trays';
import { Card } from '../../common/table/Card';
import { CodeTray } from '../../common/table/requests/CodeTray';
import { Verdict } from '../../common/table/Feed';
import { GroupActionRows } from '../../common/table/GroupActions';
import { InviteCode } from '../../common/table/invite/Invite';
import { receiverOf, atTable, useTable, type AtTable } from '../../common/table/session';
import { Troubles } from '../../common/table/Status';
import { Waiting } from '../../common/table/requests/Waiting';
import { usePart } from '../bound';
import { CompareButton } from '../sheets/CompareButton';
import { ReadSheetButton } from '../sheets/ReadSheetButton';
import { ActedToggle, actedText, useHasActed } from './acted';
import { HandCards } from './HandCards';
import { Seats, useIsEmpty } from './Seats';
import styles from './Squad.module.css';

const MOST_NAMED = 3;

const PlayerTray = atTable(function PlayerTray({ session, id }: AtTable & { id: string }): ReactNode {
  const { open, close } = useTrays();
  const now = useTable(session, 'now');
  const player = useTable(session, 'teammates').find((each) => each.id === id);
  const round = usePart(({ fight }) => fight?.round);
  if (!player) return <SheetTray title="Never mind">They have left the table.</SheetTray>;
  function putAway(): void {
    session.putAway(id);
    close();
  }
  return (
    <SheetTray title={player.summary.name}>
      <Card teammate={player} now={now} />
      {player.brief && (
        <Hint>
          {[player.brief.armor, player.brief.turn, ...player.brief.toRoll.map((each) => `To roll: ${each}`)]
            .filter(Boolean)
            .join(' · ')}
        </Hint>
      )}
      {player.brief?.actedIn !== round && (
        <Wrap>
          <ActedToggle of={keyOf(receiverOf(player))} name={player.summary.name} />
        </Wrap>
      )}
      <Wrap>
        <ReadSheetButton id={id} />
      </Wrap>
      <Waiting session={session} to={id} />
      {!player.isLive && (
        <>
          <Button onClick={() => open(<CodeTray to={receiverOf(player)} />)}>Show them a code</Button>
          <Hint>It has the foes, the clocks, the round and what you have asked of them.</Hint>
          <Button onClick={putAway}>Put this card away</Button>
        </>
      )}
    </SheetTray>
  );
});

function Player({ session, player }: AtTable & { player: Teammate }): ReactNode {
  const { open } = useTrays();
  const { id, brief, summary } = player;
  const now = useTable(session, 'now');
  const roll = useTable(session, 'feed').find(({ seat, struck }) => seat === id && struck !== 'undone');
  const asked = useTable(session, 'outbox').flatMap(({ to, title, canWithdraw }) =>
    to.id === id && canWithdraw ? title : [],
  );
  const { armor = summary.detail, toRoll = [], turn, unused } = brief ?? {};
  const urgent = [toRoll.length > 0 && `To roll: ${toRoll.join(', ')}`, ...summary.conditions]
    .filter(Boolean)
    .join(' · ');
  const rest = [asked.length > 0 && `Yet to answer: ${listed(asked, MOST_NAMED)}`, turn, unused, armor]
    .filter(Boolean)
    .join(' · ');
  const hasActed = useHasActed(keyOf(receiverOf(player)), brief?.actedIn);
  const line = (
    <p className={styles.line}>
      <bdi>
        {hasActed !== null && (
          <>
            <span className={styles.acted} data-has-acted={hasActed}>
              {actedText(hasActed)}
            </span>{' '}
            ·{' '}
          </>
        )}
        {urgent && <b>{urgent} · </b>}
        {rest}
      </bdi>{' '}
      {roll && (
        <span>
          <span className="visually-hidden">{roll.title} </span>
          <Verdict events={roll.events} />
        </span>
      )}
    </p>
  );
  return (
    <Card teammate={player} now={now} line={line}>
      <button
        type="button"
        className={styles.cover}
        aria-label={`Open ${summary.name}’s card`}
        onClick={() => open(<PlayerTray id={id} />)}
      />
    </Card>
  );
}

export function Squad({ session }: AtTable): ReactNode {
  const at = useTable(session, 'place');
  const isEmpty = useIsEmpty(session);
  const hasFoes = usePart(({ foes }) => foes.length > 0);
  const isBare = isEmpty && !hasFoes;
  // The code stays up as the first player joins, since the others are still scanning it.
  const [inviting = false, setInviting] = useMemory('inviting');
  useEffect(() => {
    if (inviting ? hasFoes : isBare) setInviting(isBare);
  });
  const players = useTable(session, 'teammates');
  const hasRelay = Boolean(at?.invite.relay);
  const here = players.filter(({ isLive }) => isLive).length;
  return (
    <Section
      title="Squad"
      aside={
        hasRelay &&
        players.length > 0 && (
          <>
            {`${here} of ${players.length} connected`} <CompareButton />
          </>
        )
      }
    >
      <Troubles session={session} />
      {at && hasRelay && (isBare || inviting) && (
        <>
          <InviteCode invite={at.invite} />
          {!isEmpty && <Button onClick={() => setInviting(false)}>Everyone is here</Button>}
        </>
      )}
      {!hasRelay && isBare && (
        <Hint>
          This table is not live. Scan the code under The table in a player’s menu, or keep their card by
          hand.
        </Hint>
      )}
      <GroupActionRows />
      <div className={styles.cards}>
        {players.map((player) => (
          <Player key={player.id} session={session} player={player} />
        ))}
      </div>
      <HandCards />
      {isEmpty && <Seats session={session} />}
    </Section>
  );
}
