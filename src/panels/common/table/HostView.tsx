import { UserPlus } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import { Hint, Pairs, Section } from '../../../ui/layout/Layout';
import { useTrays } from '../frame/use-trays';
import { Card } from './Card';
import { Feed } from './Feed';
import styles from './HostView.module.css';
import { CopyInvite, InviteCode, InviteTray, StartTray } from './Invite';
import { isPlayer, seated, useSeating, useTable, type AtTable } from './sitting';
import { Troubles } from './TableTray';
import { goTo } from '../../../ui/browser/history';
import { ROUTES } from '../routes';

/** The whole table, as its GM sees it. */
export const HostView = seated(function HostView({ sitting, game }: AtTable & { game: string }): ReactNode {
  const { at } = useSeating();
  const { open } = useTrays();
  const now = useTable(sitting, 'now');
  const players = useTable(sitting, 'seated').filter(isPlayer);
  const isConnected = useTable(sitting, 'line') === 'connected';
  const hasRelay = Boolean(at?.invite.relay);
  const here = players.filter(({ isLive }) => isLive).length;
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard has to be able to scroll it */}
      <div className={styles.columns} tabIndex={0}>
        <Section title="Squad" aside={players.length > 0 && `${here} of ${players.length} connected`}>
          <Troubles sitting={sitting} />
          {at && players.length === 0 && <InviteCode invite={at.invite} />}
          {players.map((teammate) => (
            <Card key={teammate.id} teammate={teammate} now={now}>
              {!teammate.isLive && (isConnected || !hasRelay) && (
                <Button look="chip" onClick={() => sitting.dismiss(teammate.id)}>
                  Put this card away
                </Button>
              )}
            </Card>
          ))}
        </Section>
        {hasRelay ? (
          <Feed sitting={sitting} />
        ) : (
          <Section title="With no relay">
            <Hint>
              Nothing is live. A player’s card comes when you scan the code under The table in their sheet’s
              menu.
            </Hint>
            <Button onClick={() => goTo(ROUTES.squad)}>Scan a player’s code</Button>
          </Section>
        )}
      </div>
      <div className={styles.footer}>
        {at ? (
          <Pairs>
            <Button icon={UserPlus} onClick={() => open(<InviteTray />)}>
              Invite
            </Button>
            <CopyInvite invite={at.invite} />
          </Pairs>
        ) : (
          <Button look="primary" onClick={() => open(<StartTray game={game} />)}>
            Make an invite
          </Button>
        )}
      </div>
    </>
  );
});
