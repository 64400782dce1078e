import type { ReactNode } from 'react';
import { plural } from '../../../../rules/core/sheet/numbers';
import type { Board } from '../../../../rules/core/table/board';
import { ClockFace } from '../../../../ui/display/ClockFace';
import { Section } from '../../../../ui/layout/Layout';
import { Row } from '../../../../ui/layout/Row';

const missionLine = ({ name, scene }: NonNullable<Board['mission']>): string =>
  scene ? `${name}, scene ${scene}` : name;

/** The board in one line, or nothing if there is nothing on it. `seat` is the reader's. */
export function boardLine({ mission, fight, foes, clocks }: Board, seat: string): string {
  const standing = foes.filter(({ isOut }) => !isOut);
  const own = fight?.order.find((place) => place.seat === seat);
  const present = fight?.order.find(({ isTurn }) => isTurn);
  return [
    !fight && mission && missionLine(mission),
    fight && `Round ${fight.round}`,
    present && (present === own ? 'your turn' : `${present.name}’s turn`),
    own && `your card is ${own.rank}`,
    standing.length > 2 ? plural(standing.length, 'foe') : standing.map(({ name }) => name).join(', '),
    ...clocks.map(({ name, filled, segments }) => `${name} ${filled}/${segments}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What the GM shows the players. */
export function BoardView({ board: { mission, fight, foes, clocks } }: { board: Board }): ReactNode {
  return (
    <>
      {mission && (
        <Section title="Mission">
          <Row title={missionLine(mission)} />
        </Section>
      )}
      {fight && fight.order.length > 0 && (
        <Section title="Order" aside={`Round ${fight.round}`}>
          {fight.order.map(({ name, rank, isTurn }, index) => (
            <Row key={index} title={name} detail={isTurn && 'Their turn now'} badge={rank} />
          ))}
        </Section>
      )}
      {foes.length > 0 && (
        <Section title="Foes">
          {foes.map(({ id, name, guard, harm, isOut }) => (
            <Row
              key={id}
              title={name}
              detail={isOut ? 'Out of the fight' : [guard?.text, harm].filter(Boolean).join(' · ')}
            />
          ))}
        </Section>
      )}
      {clocks.length > 0 && (
        <Section title="The table’s clocks">
          {clocks.map(({ id, name, segments, filled, danger }) => (
            <Row
              key={id}
              title={name}
              detail={`${danger ? 'Danger' : 'Progress'} · ${filled} of ${segments}`}
              badge={<ClockFace segments={segments} filled={filled} tone={danger ? 'bad' : 'accent'} />}
            />
          ))}
        </Section>
      )}
    </>
  );
}
