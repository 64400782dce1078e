import { Hourglass, Radiation, ThermometerSnowflake } from 'lucide';
import type { ReactNode } from 'react';
import { CONDITIONS } from '../../../rules/twilight/tables';
import { Button, Toggle } from '../../../ui/controls/Button';
import { Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { Clocks } from '../../common/dossier/Clocks';
import { Entries } from '../../common/entries/Entries';
import { Move } from '../../common/frame/Shortcuts';
import { SheetCounter, useSheet } from '../bound';
import { INJURIES } from '../entries';
import { PoolTray } from '../play/rolls';

export function StatePanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
      <Section title="Conditions">
        <Wrap>
          {CONDITIONS.map((condition) => (
            <Toggle
              key={condition}
              on={sheet.conditions.includes(condition)}
              onChange={(on) => dispatch({ type: 'condition', condition, on })}
            >
              {condition}
            </Toggle>
          ))}
          <Toggle on={sheet.dead} onChange={(on) => dispatch({ type: 'flag', flag: 'dead', on })}>
            Dead
          </Toggle>
        </Wrap>
      </Section>
      <Entries kind={INJURIES} />
      <Section title="Hazards">
        <Pairs>
          <Move name="Against the cold" icon={ThermometerSnowflake} rolls>
            <PoolTray title="The cold" rating="Stamina" command={{ type: 'cold' }} />
          </Move>
          <Move name="Against radiation" icon={Radiation} rolls>
            <PoolTray title="Radiation" rating="Stamina" command={{ type: 'radiation' }} />
          </Move>
          <Button look="tile" icon={Hourglass} onClick={() => dispatch({ type: 'stretch' })}>
            A stretch passes
          </Button>
        </Pairs>
        <SheetCounter counter="Temporary rads" />
        <SheetCounter counter="Permanent rads" />
      </Section>
      <Clocks clocks={sheet.clocks} />
    </>
  );
}
