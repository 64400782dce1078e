import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { valuesOf, type Values } from '../../../rules/core/gm/figures';
import { areaStep } from '../../../rules/core/table/to-gm';
import type { Caught } from '../../../rules/gm/area';
import type { Incoming } from '../../../table/requests/view';
import { Toggle } from '../../../ui/controls/Button';
import { useForm } from '../../../ui/controls/form';
import { Segmented } from '../../../ui/controls/Segmented';
import { Hint, Section, Wrap } from '../../../ui/layout/Layout';
import { DoneTray } from '../../common/frame/trays';
import { RollTray } from '../../common/rolling/RollTray';
import { atTable, useTable, type AtTable } from '../../common/table/session';
import { FigureControls } from '../actions/FigureControls';
import { useGmRules, useSheet } from '../bound';

/** Asks which foes a player's blow on an area catches, hidden ones included, and rolls it for them all. */
export const AreaTray = atTable(function AreaTray({
  session,
  request: { id, step, title, terms, accept },
}: AtTable & { request: Incoming }): ReactNode {
  const { outAs, areaInputs = {} } = useGmRules();
  // A foe that this roll felled before a push gets up again, so it can be picked too.
  const foes = useSheet().sheet.foes.filter(
    (foe) => !outAs(foe) || foe.blows.some((blow) => blow.step === areaStep(step)),
  );
  const [distances, setDistances] = useState<Record<number, number | undefined>>({});
  const [shared, setShared] = useForm(valuesOf(areaInputs));
  // Null while all the foes share one cover. A foe starts from the shared one.
  const [ownValues, setOwnValues] = useState<Record<number, Values | undefined> | null>(null);
  if (useTable(session, 'declined').includes(id))
    return <DoneTray title="Never mind">That roll has been changed or taken back.</DoneTray>;

  const options = [
    { value: undefined, label: 'Clear' },
    ...Array.from({ length: Number(terms.reach) + 1 }, (_, value) => ({ value, label: String(value) })),
  ];
  const caught = foes.flatMap(({ id: foe, name }) => {
    const hexes = distances[foe];
    return hexes === undefined ? [] : { foe, name, hexes, values: ownValues?.[foe] ?? shared };
  });
  return (
    <RollTray<Command & Caught>
      title="Who is caught?"
      command={{ ...accept, caught: caught.map(({ name: _name, ...each }) => each) }}
      action={caught.length > 0 ? 'Roll' : 'No foe is caught'}
    >
      <Hint>{title}. Pick how many hexes from it each foe is.</Hint>
      {foes.map((foe) => (
        <Segmented
          key={foe.id}
          captioned
          label={foe.name}
          options={options}
          value={distances[foe.id]}
          onChange={(hexes) => setDistances({ ...distances, [foe.id]: hexes })}
        />
      ))}
      {(ownValues || caught.length > 1) && (
        <Wrap>
          <Toggle on={ownValues !== null} onChange={(differs) => setOwnValues(differs ? {} : null)}>
            Cover differs by foe
          </Toggle>
        </Wrap>
      )}
      {ownValues ? (
        caught.map(({ foe, name, values }) => (
          <div key={foe} role="group" aria-label={`${name}’s cover`}>
            <Section title={name}>
              <FigureControls
                figures={areaInputs}
                values={values}
                onChange={(change) => setOwnValues({ ...ownValues, [foe]: { ...values, ...change } })}
              />
            </Section>
          </div>
        ))
      ) : (
        <FigureControls figures={areaInputs} values={shared} onChange={setShared} />
      )}
    </RollTray>
  );
});
