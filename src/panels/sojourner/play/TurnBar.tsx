import type { ReactNode } from 'react';
import type { Command } from '../../../rules/sojourner/game';
import { extraOnOffer, leftInTurn, weaponForFollowUp } from '../../../rules/sojourner/moves/use/payment';
import type { Fight } from '../../../rules/sojourner/sheet';
import { Button } from '../../../ui/controls/Button';
import { Banner } from '../../../ui/layout/Layout';
import { useMoveOn } from '../../common/frame/Round';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { BrawlTray, WeaponTray } from '../use/attacks';

/** Where the round stands, and its next step. It lies where owed checks do, so it is in reach under results. */
export function TurnBar({
  fight: { phase, round },
  underResult,
}: {
  fight: Fight;
  underResult?: boolean;
}): ReactNode {
  const { sheet } = useSheet();
  const send = useMoveOn<Command>(underResult);
  const { replace } = useTrays();
  const own = phase === 'own';
  const extra = extraOnOffer(sheet);
  const left = leftInTurn(sheet).join(', ');
  function stretch(ability: 'Follow-up' | 'Exert'): void {
    if (!send({ type: 'use', ability }) || ability === 'Exert') return;
    const item = weaponForFollowUp(sheet);
    replace(item ? <WeaponTray item={item} /> : <BrawlTray />);
  }

  const actions = (
    <>
      {extra && (
        <Button key={extra} look="chip" onClick={() => stretch(extra)}>
          {extra} · 1 Stress
        </Button>
      )}
      {phase === 'after' && (
        <Button look="chip" data-round onClick={() => send({ type: 'newRound' })}>
          Next round
        </Button>
      )}
      <Button
        key={String(own)}
        look="chip"
        tone="accent"
        onClick={() => send({ type: own ? 'endTurn' : 'startTurn' })}
      >
        {own ? 'End turn' : 'My turn'}
      </Button>
    </>
  );
  return (
    <Banner tone={sheet.down ? 'bad' : 'accent'} actions={actions}>
      {sheet.down ?? (own ? `Left: ${left || 'nothing'}` : `Round ${round}`)}
    </Banner>
  );
}
