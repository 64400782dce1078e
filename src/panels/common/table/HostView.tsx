import { UserPlus } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import { Pairs, Section } from '../../../ui/layout/Layout';
import { useTrays } from '../frame/use-trays';
import { Card } from './Card';
import { Feed } from './Feed';
import styles from './HostView.module.css';
import { CopyInvite, InviteCode, InviteTray, StartTray } from './Invite';
import { isPlayer, seated, useSeating, useTable, type AtTable } from './sitting';
import { Troubles } from './TableTray';

/** The whole table, as its GM sees it. */
export const HostView = seated(function HostView({ sitting, game }: AtTable & { game: string }): ReactNode {
  const { at } = useSeating();
  const { open } = useTrays();
  const now = useTable(sitting, 'now');
  const players = useTable(sitting, 'seated').filter(isPlayer);
  const here = players.filter(({ isLive }) => isLive).length;
  return (
    <>
      <div className={styles.columns}>
        <Section title="Squad" aside={players.length > 0 && `${here} of ${players.length} connected`}>
          <Troubles sitting={sitting} />
          {at && players.length === 0 && <InviteCode invite={at.invite} />}
          {players.map((teammate) => (
            <Card key={teammate.id} teammate={teammate} now={now}>
              {!teammate.isLive && (
                <Button look="chip" onClick={() => sitting.dismiss(teammate.id)}>
                  Put this card away
                </Button>
              )}
            </Card>
          ))}
        </Section>
        <Feed sitting={sitting} />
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
