import type { ReactNode } from 'react';
import { plural } from '../../../rules/core/sheet/numbers';
import type { Command } from '../../../rules/psiops/game';
import { isWaiting, OWED_NAMES, owedRolls } from '../../../rules/psiops/moves/condition/owed';
import { loadOf } from '../../../rules/psiops/moves/gear/slots';
import type { OperativeLink, Sheet } from '../../../rules/psiops/sheet';
import { Button } from '../../../ui/controls/Button';
import { Banner } from '../../../ui/layout/Layout';
import { goToSheet } from '../../common/routes';
import { Prompt, useFinish, useSheet } from '../bound';
import { DropTray } from '../inventory/DropTray';
import { ReplacementTray } from '../mission/ReplacementTray';
import { useOperative } from '../mission/use-operative';
import { AttackTray } from '../rolls/AttackTray';
import { OwedRollTray } from '../rolls/OwedRollTray';
import { DuplicateTalentTray } from '../talents/LearnTalent';
import { Battle } from './Battle';

const waive = (what: Command<'waive'>['what']): Command<'waive'> => ({ type: 'waive', what });

const DOWN: Partial<
  Record<Sheet['state'], { text: string; ways: [label: string, state: Sheet['state']][] }>
> = {
  unconscious: { text: 'Unconscious.', ways: [['Revived', 'active']] },
  incapacitated: {
    text: 'Incapacitated: 10 minutes to live without care.',
    ways: [
      ['Died unattended', 'dead'],
      ['Stabilised', 'stabilised'],
    ],
  },
  stabilised: { text: 'Incapacitated, but stable. Any healing gets you up.', ways: [] },
};

function Down(): ReactNode {
  const { sheet } = useSheet();
  const finish = useFinish();
  const down = DOWN[sheet.state];
  if (!down) return null;
  const actions = down.ways.map(([label, state]) => (
    <Button key={label} look="chip" onClick={() => finish({ type: 'setState', state })}>
      {label}
    </Button>
  ));
  return (
    <Banner tone="bad" actions={actions}>
      {down.text} {isWaiting(sheet) && 'A stress check waits.'}
    </Banner>
  );
}

function Replaced({ link }: { link: OperativeLink }): ReactNode {
  const { name, isHere } = useOperative(link);
  if (isHere === false)
    return (
      <Prompt
        text="The replacement is not on this device."
        action="Send another"
        tray={<ReplacementTray />}
      />
    );
  const open = (
    <Button look="chip" onClick={() => goToSheet(link.id)}>
      Their sheet
    </Button>
  );
  return <Banner tone="bad" actions={open}>{`Killed in action, and replaced by ${name}.`}</Banner>;
}

const WHY = {
  wound: 'You are at 0 HP.',
  conscious: 'You may pass out.',
  stress: 'Stress reached 6.',
  insertion: 'You are on the way in.',
} as const;

/** The one most pressing thing that the sheet is waiting for. */
export function OwedPrompt({ underResult }: { underResult?: boolean }): ReactNode {
  const { sheet } = useSheet();
  const { strike, duplicateTalent } = sheet.owed;
  const [roll, ...laterRolls] = owedRolls(sheet);
  const { overflow } = loadOf(sheet);

  if (duplicateTalent)
    return (
      <Prompt
        tone="accent"
        text={`You rolled ${duplicateTalent} again.`}
        action="Choose"
        tray={<DuplicateTalentTray />}
      />
    );
  if (sheet.creation) return null;
  if (sheet.state === 'dead' && sheet.replacedBy) return <Replaced link={sheet.replacedBy} />;
  if (sheet.state === 'dead')
    return <Prompt text="Killed in action." action="Send a replacement" tray={<ReplacementTray />} />;
  if (roll && !isWaiting(sheet))
    return (
      <Prompt
        key={roll}
        text={[WHY[roll], ...laterRolls.map((each) => `Then: ${OWED_NAMES[each].toLowerCase()}.`)].join(' ')}
        action={OWED_NAMES[roll]}
        tray={<OwedRollTray roll={roll} />}
        waive={waive(roll)}
      />
    );
  if (sheet.state !== 'active') return <Down />;
  if (overflow > 0)
    return (
      <Prompt
        text={`Fatigue needs ${plural(overflow, 'more slot')}.`}
        action="Drop something"
        tray={<DropTray />}
      />
    );
  if (strike)
    return (
      <Prompt
        tone="accent"
        text={`${strike} is ready.`}
        action="Attack"
        tray={<AttackTray means={strike} />}
        waive={waive('strike')}
      />
    );
  return <Battle underResult={underResult} />;
}
