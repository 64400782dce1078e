import type { ReactNode } from 'react';
import { noDice, type Dice } from '../../rules/core/dice/dice';
import { offerOfKind } from '../../rules/core/engine/offers';
import { AREA } from '../../rules/core/table/to-gm';
import { playOn } from '../../store/open/history';
import type { Incoming as Request } from '../../table/requests/view';
import { Button } from '../../ui/controls/Button';
import { Die } from '../../ui/display/Die';
import { Banner } from '../../ui/layout/Layout';
import { useTrays } from '../common/frame/use-trays';
import { changeText, firstFew } from '../common/journal/log/change-text';
import { useSheetState } from '../common/open-character';
import { tellingDice } from '../common/rolling/gist';
import { Verdict } from '../common/table/Feed';
import { useTable, type AtTable } from '../common/table/session';
import { usePlay } from './actions/use-play';
import { AreaTray } from './foes/AreaTray';
import styles from './Incoming.module.css';

const MOST_CHANGES = 2;
const ONES: Dice = ({ count }) => Array.from({ length: count }, () => 1);

/** What a player's roll asks of the screen: its dice, what it will do, and the one tap that does it. */
export function Incoming({
  session,
  request,
  more,
}: AtTable & { request: Request; more: number }): ReactNode {
  const { requests } = session;
  const { game, timeline } = useSheetState();
  const play = usePlay();
  const { open } = useTrays();
  const isArea = request.terms.kind === AREA;
  const roll = useTable(session, 'feed').find(({ id }) => id === request.step);
  const { title, accept: command } = request;
  const outcome = playOn(game, timeline, command, noDice);
  const events = outcome.kind === 'refused' ? [] : outcome.events;
  // An offer such as the foe's defence is known only from a move that finishes, so any dice will do to find it.
  const finished = outcome.kind === 'needs-dice' ? playOn(game, timeline, command, ONES) : outcome;
  const other = finished.kind === 'played' && offerOfKind(finished.offers, 'main');
  const changes = events.filter((event) => event.type === 'change');
  // A foe's line of figures is long, and mostly repeats its other changes.
  const telling = changes.filter(({ id }) => !id?.endsWith(' line'));
  const lines = [
    ...events.flatMap((event) =>
      event.type === 'figure'
        ? `${event.label}: ${event.value}${event.why?.includes(',') ? ` (${event.why})` : ''}`
        : [],
    ),
    ...events.flatMap((event) => (event.type === 'note' ? event.text.replace(/\.$/, '') : [])),
    ...firstFew((telling.length > 0 ? telling : changes).map(changeText), MOST_CHANGES),
  ];
  const otherwise = outcome.kind === 'needs-dice' ? 'The dice decide what it does' : 'It changes nothing';

  const actions = (
    <>
      <Button look="chip" onClick={() => requests.decline(request.id)}>
        {outcome.kind === 'refused' ? 'Put it away' : 'Pass over'}
      </Button>
      {other && (
        <Button look="chip" onClick={() => play(title, other.command)}>
          {other.label}
        </Button>
      )}
      {outcome.kind === 'refused' && outcome.overrulable && (
        <Button look="chip" tone="warn" onClick={() => play(title, { ...command, anyway: true })}>
          Apply anyway
        </Button>
      )}
      {isArea && (
        <Button look="solid" tone="accent" onClick={() => open(<AreaTray request={request} />)}>
          Who is caught?
        </Button>
      )}
      {outcome.kind !== 'refused' && !isArea && (
        <Button look="solid" tone="accent" onClick={() => play(title, command)}>
          {outcome.kind === 'needs-dice' ? 'Roll and apply' : 'Apply'}
        </Button>
      )}
    </>
  );
  return (
    <div className={styles.card}>
      <Banner role="status" tone={outcome.kind === 'refused' ? 'warn' : 'accent'} actions={actions}>
        <span className={styles.heading}>
          {roll && tellingDice(roll.events).map((die, index) => <Die key={index} {...die} size="small" />)}
          <b dir="auto">{title}.</b> {roll && <Verdict events={roll.events} />}
        </span>{' '}
        {outcome.kind === 'refused'
          ? `${outcome.reason} Nothing changes.`
          : !isArea && (lines.join('. ') || otherwise)}
        {more > 0 && ` (${more} more waiting)`}
      </Banner>
    </div>
  );
}
