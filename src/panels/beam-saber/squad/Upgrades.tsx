import { Plus, X } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import { choicesFor, upgradeName } from '../../../rules/beam-saber/moves/squad/upgrades';
import { UPGRADE_NAMES, upgradeRule } from '../../../rules/beam-saber/tables/upgrades';
import { plural } from '../../../rules/core/sheet/numbers';
import { Button, IconButton } from '../../../ui/controls/Button';
import { Check } from '../../../ui/controls/Checks';
import { Section, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { PickerTray } from '../../common/creation/PickerTray';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter, useSheet } from '../bound';

function UpgradeTray(): ReactNode {
  const { squad } = useSheet().sheet;
  const [seized, setSeized] = useState(false);
  const open = UPGRADE_NAMES.filter(
    (name) => squad.upgrades.filter((held) => held.name === name).length < (upgradeRule(name).levels ?? 1),
  );
  const rows = open.flatMap((upgrade) => {
    const { text, cost } = upgradeRule(upgrade);
    const choices = choicesFor(squad, upgrade)?.map(({ value }) => value) ?? [null];
    return choices.map((choice) => ({
      upgrade,
      choice,
      name: upgradeName(squad, { name: upgrade, choice }),
      text,
      badge: cost && `${cost} picks`,
    }));
  });
  function take(name: string): Command {
    const row = rows.find((each) => each.name === name);
    return { type: 'upgrade', name: row?.upgrade ?? name, choice: row?.choice ?? undefined, seized };
  }
  return (
    <PickerTray title={`Upgrade: ${plural(squad.picks, 'pick')}`} rows={rows} pick={take} own={take}>
      <Wrap>
        <Check value={seized} onChange={setSeized}>
          Won in play, for no pick
        </Check>
      </Wrap>
    </PickerTray>
  );
}

export function Upgrades(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  const names = sheet.squad.upgrades.map((upgrade) => upgradeName(sheet.squad, upgrade));
  return (
    <Section title="Upgrades">
      {sheet.squad.upgrades.map((upgrade, index) => {
        const name = upgradeName(sheet.squad, upgrade);
        const level = names.filter((each) => each === name).length;
        const remove = (
          <IconButton
            label={`Lose ${name}`}
            icon={X}
            onClick={() => dispatch({ type: 'loseUpgrade', index })}
          />
        );
        return (
          names.lastIndexOf(name) === index && (
            <Row
              key={name}
              title={level > 1 ? `${name} ${level}` : name}
              detail={upgradeRule(upgrade.name).text}
              actions={remove}
            />
          )
        );
      })}
      <SheetCounter counter="Upgrade picks" />
      <Button icon={Plus} onClick={() => open(<UpgradeTray />)}>
        Add an upgrade
      </Button>
    </Section>
  );
}
