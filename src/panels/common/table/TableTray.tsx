import { QrCode, Radio, ScanLine, Undo2, UserPlus } from 'lucide';
import type { ReactNode } from 'react';
import { goTo } from '../../../ui/browser/history';
import { Button } from '../../../ui/controls/Button';
import { Banner, Pairs, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../frame/trays';
import { useTrays } from '../frame/use-trays';
import { useOpenCharacter } from '../open-character';
import { ROUTES } from '../routes';
import { ageOf } from './Card';
import { Feed } from './Feed';
import { InviteTray, StartTray } from './Invite';
import { SharedSection } from './SharedSection';
import { ANYONE, isPlayer, seated, useAddressees, useTableState, useTable, type AtTable } from './session';
import { HOST_HAS_LEFT, LINE_TEXT } from './Status';
import { TeammateTray } from './TeammateTray';
import { Waiting } from './requests/Waiting';
import { CodeTray } from './requests/CodeTray';
import { BoardView } from './board/BoardView';

/** Whatever keeps the table from being live and whole. */
export function Troubles({ session }: AtTable): ReactNode {
  const line = useTable(session, 'line');
  const troubles = [
    useTableState().at?.invite.relay && LINE_TEXT[line],
    useTable(session, 'hostHasLeft') && HOST_HAS_LEFT,
    useTable(session, 'newer') && 'Someone here has a newer Dogtag. Update to see them.',
    useTable(session, 'tooLarge') &&
      'Your squad or your requests are too large for the relay, and only go by link.',
  ];
  return troubles.map(
    (text) =>
      text && (
        <Banner key={text} role="status">
          {text}
        </Banner>
      ),
  );
}

export const TableTray = seated(function TableTray({ session }: AtTable): ReactNode {
  const { at, left } = useTableState();
  const { now } = useOpenCharacter();
  const { open, replace } = useTrays();
  const board = useTable(session, 'board');
  const atTable = useTable(session, 'seated').filter(isPlayer);
  const teammates = [
    ...new Map([...atTable, ...useAddressees(session)].map((each) => [each.id, each])).values(),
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
      <Troubles session={session} />
      {left && (
        <Row
          icon={Undo2}
          title={`Rejoin ${left.invite.name}`}
          onClick={() => session.join(left.invite, left.isHost)}
        />
      )}
      {at && !at.invite.relay && (
        <>
          <Row
            icon={QrCode}
            title="Show my code"
            detail="With no relay, this is how the others get your card."
            onClick={() => open(<CodeTray to={ANYONE} request="" />)}
          />
          <Row icon={ScanLine} title="Scan a teammate’s code" onClick={() => goTo(ROUTES.squad)} />
        </>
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
          title="Host a table"
          detail="Make an invite for the others."
          onClick={() => replace(<StartTray />)}
        />
      )}
      {board && <BoardView board={board} />}
      <Waiting session={session} />
      {!session.shared?.current && <SharedSection session={session} />}
      {at?.invite.relay && <Feed session={session} />}
      <Section title="Teammates">
        {teammates.map((teammate) => (
          <Row
            key={teammate.id}
            title={teammate.summary.name}
            detail={teammate.isLive ? 'Here now' : `Last heard of ${ageOf(teammate, now())} ago`}
            onClick={() => replace(<TeammateTray id={teammate.id} />)}
          />
        ))}
        <Row
          icon={QrCode}
          title="Someone else, by a code"
          detail="Give or help with no network."
          onClick={() => replace(<TeammateTray id={null} />)}
        />
      </Section>
      {session.shared?.current && <SharedSection session={session} />}
    </SheetTray>
  );
});
