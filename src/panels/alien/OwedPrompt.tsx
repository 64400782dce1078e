import { useState, type ReactNode } from 'react';
import { OWED_NAMES } from '../../rules/alien/moves/owed';
import type { OwedItem } from '../../rules/alien/sheet';
import { offerOfKind } from '../../rules/core/engine/offers';
import { Hint } from '../../ui/layout/Layout';
import { useNumberedInjuries } from '../common/book/use-book';
import { OfferTray } from '../common/rolling/RollTray';
import { WriteInInjury } from '../common/year-zero/Injuries';
import { Prompt, useSheet } from './bound';
import { RollTray } from './bound-trays';
import { INJURIES } from './entries';
import { PoolTray } from './play/rolls';
import { SupplyTray } from './trays';

/** While it can, the response amends its roll, so that a Mess Up takes back what the roll achieved. */
function ResponseTray(): ReactNode {
  const [step] = useState(useSheet().result);
  const offer = offerOfKind(step?.offers, 'owed');
  if (step && offer) return <OfferTray offer={offer} stepId={step.id} />;
  return <RollTray title="Stress response" command={{ type: 'response' }} />;
}

function InjuryTray(): ReactNode {
  return (
    <RollTray title="Critical injury" command={{ type: 'criticalInjury', book: useNumberedInjuries() }}>
      <Hint>
        This rolls a D66 for how bad it is. To use another table, skip it and add the injury on the State tab.
      </Hint>
    </RollTray>
  );
}

const WHY: Record<OwedItem['what'], string> = {
  response: 'A stress die shows 1.',
  injury: 'You are broken.',
  death: 'You may die.',
  supply: 'A supply is in doubt.',
  trauma: 'That panic may scar.',
  panic: 'That attack is terrifying.',
  acid: 'The acid burns on.',
};

function trayFor({ what, about }: OwedItem): ReactNode {
  switch (what) {
    case 'response':
      return <ResponseTray />;
    case 'injury':
      return <InjuryTray />;
    case 'death':
      return <PoolTray title="Death roll" rating="Stamina" command={{ type: 'deathRoll' }} />;
    case 'supply':
      return <SupplyTray id={typeof about === 'number' ? about : undefined} />;
    case 'panic':
      // An android makes no such roll, and the gap in the feed would point it out.
      return <RollTray title="Panic" command={{ type: 'panic', isOwed: true, secret: true }} />;
    case 'acid':
      return <RollTray title="Acid" command={{ type: 'acid' }} />;
    case 'trauma':
      return <PoolTray title="Trauma roll" rating="Empathy" command={{ type: 'traumaRoll' }} />;
  }
}

export function OwedPrompt(): ReactNode {
  const { owed, dead } = useSheet().sheet;
  const [item] = owed;
  if (!item) return !dead && <WriteInInjury kind={INJURIES} />;
  const text = WHY[item.what] + (owed.length > 1 ? ` Then ${owed.length - 1} more.` : '');
  return (
    <Prompt
      key={owed.length}
      text={text}
      action={OWED_NAMES[item.what]}
      tray={trayFor(item)}
      waive={{ type: 'waive' }}
    />
  );
}
