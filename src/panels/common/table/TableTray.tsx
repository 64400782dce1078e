import { QrCode, Radio, ScanLine, Undo2, UserPlus } from 'lucide';
import type { ReactNode } from 'react';
import { goTo } from '../../../ui/browser/history';
import { Button } from '../../../ui/controls/Button';
import { Hint, Pairs, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../frame/trays';
import { useTrays } from '../frame/use-trays';
import { useOpenCharacter } from '../open-character';
import { ROUTES } from '../routes';
import { ageOf } from './Card';
import { Feed } from './Feed';
import { GroupActionRows } from './GroupActions';
import { WithGm } from './handouts/WithGm';
import { InviteTray, StartTray } from './invite/Invite';
import { SharedSection } from './SharedSection';
import { atTable, useReceivers, useTable, type AtTable } from './session';
import { PlayHere, Troubles } from './Status';
import { TeammateTray } from './TeammateTray';
import { Waiting } from './requests/Waiting';
import { CodeTray } from './requests/CodeTray';
import { BoardView } from './board/BoardView';

export const TableTray = atTable(function TableTray({ session }: AtTable): ReactNode {
  const at = useTable(session, 'place');
  const left = useTable(session, 'left');
  const isSharing = Boolean(useTable(session, 'squad')?.share);
  const isElsewhere = useTable(session, 'holder').startsWith('another');
  const { now } = useOpenCharacter();
  const { open, replace } = useTrays();
  const board = useTable(session, 'board');
  const seated = useTable(session, 'teammates');
  const teammates = [
    ...new Map([...seated, ...useReceivers(session)].map((each) => [each.id, each])).values(),
  ];
  const footer = at && (
    <Pairs>
      <Button icon={UserPlus} onClick={() => open(<InviteTray />)}>
        Invite
      </Button>
      <Button onClick={() => session.leave()}>Leave the table</Button>
    </Pairs>
  );
  return (
    <SheetTray
      title={at?.invite.name ?? 'The table'}
      footer={footer}
      size={at?.invite.relay ? 'full' : undefined}
    >
      {isElsewhere && <PlayHere session={session} />}
      <Troubles session={session} />
      {left && (
        <Row
          icon={Undo2}
          title={`Rejoin ${left.invite.name}`}
          onClick={() => session.join(left.invite, left.isOrganizer)}
        />
      )}
      {!at && (
        <Row
          icon={ScanLine}
          title="Join a table"
          detail="Scan or paste its invite."
          onClick={() => goTo(ROUTES.squad)}
        />
      )}
      {!at && (
        <Row
          icon={Radio}
          title="Start a table"
          detail="Make an invite for the others."
          onClick={() => replace(<StartTray />)}
        />
      )}
      <GroupActionRows />
      {board && <BoardView board={board} />}
      <Waiting session={session} />
      {!isSharing && <SharedSection session={session} />}
      {at?.invite.relay && <Feed session={session} />}
      <Section title="Teammates">
        {teammates.length === 0 && at?.hasRelay && <Hint>No other player is here yet.</Hint>}
        {teammates.map((teammate) => (
          <Row
            key={teammate.id}
            title={teammate.summary.name}
            detail={teammate.isLive ? 'Here now' : `Last heard of ${ageOf(teammate, now())} ago`}
            onClick={() => replace(<TeammateTray id={teammate.id} />)}
          />
        ))}
        {!at?.hasRelay && (
          <>
            <Row
              icon={QrCode}
              title="Show my code"
              detail="With no network, this is how the others get your card."
              onClick={() => open(<CodeTray to={null} />)}
            />
            <Row
              icon={ScanLine}
              title="Scan a teammate’s code"
              detail="Then you can give to them, or help them."
              onClick={() => goTo(ROUTES.squad)}
            />
          </>
        )}
      </Section>
      <WithGm session={session} />
      {isSharing && <SharedSection session={session} />}
    </SheetTray>
  );
});
