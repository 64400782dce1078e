import { Plus, X } from 'lucide';
import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { isPanic } from '../../../rules/psiops/moves/condition/stress';
import { MAX_STRESS } from '../../../rules/psiops/sheet';
import { EFFECT_RULES, EFFECTS } from '../../../rules/psiops/tables/effects';
import { Button, IconButton } from '../../../ui/controls/Button';
import { Hint, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { PickerTray } from '../../common/creation/PickerTray';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { SpendRow } from './MomentumTray';

const EFFECT_ROWS = EFFECTS.map((name) => ({
  name,
  text: EFFECT_RULES[name].text,
  badge: isPanic(name) ? 'Panic' : 'Transcendent',
}));

export function StressTray(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  const picker = (
    <PickerTray
      title="Add an effect"
      rows={EFFECT_ROWS}
      pick={(effect): Command => ({ type: 'addEffect', effect })}
    />
  );
  return (
    <SheetTray title="Stress" subtitle={`${sheet.stress} of ${MAX_STRESS}`}>
      <Section title="Effects">
        {sheet.effects.map((effect, index) => (
          <Row
            key={index}
            title={effect}
            detail={EFFECT_RULES[effect].text}
            tone={isPanic(effect) ? 'bad' : 'good'}
            actions={
              <IconButton
                label={`Remove ${effect}`}
                icon={X}
                onClick={() => dispatch({ type: 'removeEffect', effect })}
              />
            }
          />
        ))}
        {sheet.effects.length === 0 && (
          <Hint>None. At {MAX_STRESS} stress you roll Willpower, and may panic or transcend.</Hint>
        )}
        <Button icon={Plus} onClick={() => open(picker)}>
          Add an effect by hand
        </Button>
      </Section>
      <Section title="Relief">
        <SpendRow on="calm" onSpend={dispatch} />
        <Row
          title="Obstacle overcome"
          detail="Beating a notable foe or obstacle sheds 1 stress."
          badge="Free"
          onClick={() => dispatch({ type: 'overcome' })}
        />
      </Section>
    </SheetTray>
  );
}
