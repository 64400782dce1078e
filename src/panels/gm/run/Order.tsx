import { useState, type ReactNode } from 'react';
import { keyOf, type GmRules } from '../../../rules/core/gm/gm-rules';
import { foeWithId } from '../../../rules/core/gm/sheet';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { isHeld } from '../../../rules/gm/mentions';
import { orderOf, turnsLeft, withoutCards, type NamedPlace } from '../../../rules/gm/moves/order';
import { Button } from '../../../ui/controls/Button';
import { NameForm } from '../../../ui/controls/Field';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint, Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { atTable, type AtTable } from '../../common/table/session';
import { useFinish, useGmRules, usePart, useSheet } from '../bound';
import { useSquad } from '../squad/use-squad';

type Rank = NonNullable<NonNullable<GmRules['rounds']>['rank']>;

function PlaceTray({ rank: { label, max }, place }: { rank: Rank; place: NamedPlace }): ReactNode {
  const finish = useFinish();
  const hasCards = Boolean(useGmRules().rounds?.dealing);
  const [rank, setRank] = useState(place.rank);
  const footer = (
    <Button look="primary" onClick={() => finish({ type: 'setRank', place: place.index, rank })}>
      Set it
    </Button>
  );
  return (
    <SheetTray title={place.name} footer={footer}>
      <Pairs>
        {hasCards && (
          <Button onClick={() => finish({ type: 'giveTurn', place: place.index })}>Their turn now</Button>
        )}
        <Button onClick={() => finish({ type: 'removePlace', place: place.index })}>
          Take out of the order
        </Button>
      </Pairs>
      <Stepper label={label} min={1} max={max} value={rank} onChange={setRank} />
      {hasCards && <Hint>Whoever holds that card swaps with them.</Hint>}
    </SheetTray>
  );
}

const AddPlaceTray = atTable(function AddPlaceTray({
  session,
  rank: { label, max },
}: AtTable & { rank: Rank }): ReactNode {
  const finish = useFinish();
  const hasCards = Boolean(useGmRules().rounds?.dealing);
  const { members, foes } = withoutCards(useSheet().sheet, useSquad(session));
  const [rank, setRank] = useState(1);
  return (
    <SheetTray title="Add to the order">
      <Pairs>
        {members.map((member) => (
          <Button
            key={keyOf(member)}
            tone="accent"
            onClick={() => finish({ type: 'dealIn', member, secret: true })}
          >
            Deal {member.name} in
          </Button>
        ))}
        {foes.map(({ id, name }) => (
          <Button key={id} tone="accent" onClick={() => finish({ type: 'dealIn', foe: id, secret: true })}>
            Deal {name} in
          </Button>
        ))}
      </Pairs>
      {hasCards ? (
        <Hint>Anyone else draws a card that is free, and stays in the order until you take them out.</Hint>
      ) : (
        <Stepper label={label} min={1} max={max} value={rank} onChange={setRank} />
      )}
      <NameForm
        label="Name"
        action="Add"
        maxLength={NAME_LENGTH}
        onSubmit={(name) => finish({ type: 'addPlace', name, secret: true, ...(!hasCards && { rank }) })}
      />
    </SheetTray>
  );
});

/** Who acts when, in the games that keep an order. */
export function Order(): ReactNode {
  const { rounds, outAs } = useGmRules();
  const { open } = useTrays();
  const order = usePart(
    (sheet) =>
      sheet.fight &&
      orderOf(sheet, (foe) => !outAs(foe)).map((place) => ({
        ...place,
        isHeld:
          isHeld(place, sheet.foes) ||
          (place.foes.length > 0 && place.foes.every((id) => foeWithId(sheet, id).hidden)),
      })),
  );
  const present = usePart((sheet) => turnsLeft(sheet)[0]?.index);
  const rank = rounds?.rank;
  if (!rank || !order) return null;
  return (
    <Section title="Order" aside={rank.highestFirst ? 'highest first' : 'lowest first'}>
      <Wrap>
        {order.map((place) => (
          <Button
            key={place.index}
            look="chip"
            tone={place.index === present ? 'accent' : undefined}
            aria-current={place.index === present ? 'step' : undefined}
            onClick={() => open(<PlaceTray rank={rank} place={place} />)}
          >
            <b>{place.rank}</b> <bdi>{place.name}</bdi>
            {place.isHeld && <small> hidden</small>}
            {place.index === present && <small> their turn</small>}
            {place.isDone && <small> done</small>}
          </Button>
        ))}
        <Button look="chip" tone="accent" onClick={() => open(<AddPlaceTray rank={rank} />)}>
          Add to the order
        </Button>
      </Wrap>
    </Section>
  );
}
