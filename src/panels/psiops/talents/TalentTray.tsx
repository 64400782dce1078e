import type { ReactNode } from 'react';
import { isOneOf } from '../../../rules/core/dice/tables';
import type { Command } from '../../../rules/psiops/game';
import type { Talent } from '../../../rules/psiops/sheet';
import { TALENTS } from '../../../rules/psiops/tables/talents';
import { TALENT_TEXT } from '../../../rules/psiops/text/talents';
import { Button, Toggle } from '../../../ui/controls/Button';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { SaveToBook } from '../../common/book/SaveToBook';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { ReferenceTray } from '../../common/later';
import { useFinish, useSheet } from '../bound';
import { CommandField } from '../bound-trays';

export function TalentTray({ name }: { name: string }): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  const finish = useFinish();
  const talent = sheet.talents.find((each) => each.name === name);
  const edit = (change: Partial<Talent>): Command => ({ type: 'editTalent', name, edit: change });
  const listed = isOneOf(TALENTS, name);
  return (
    <SheetTray title={name} subtitle="talent">
      {listed && <Hint>{TALENT_TEXT[name]}</Hint>}
      {talent && (
        <>
          <CommandField
            label={listed ? 'Your note, or how it is improved' : 'What it does'}
            lines={2}
            value={talent.note}
            command={(note) => edit({ note })}
          />
          <Wrap>
            <Toggle on={talent.improved > 0} onChange={(on) => dispatch(edit({ improved: Number(on) }))}>
              Improved
            </Toggle>
            <Toggle on={talent.locked} onChange={(locked) => dispatch(edit({ locked }))}>
              Locked
            </Toggle>
            {listed && (
              <Button look="chip" onClick={() => open(<ReferenceTray topic={name} />)}>
                Its rule
              </Button>
            )}
            <Button look="chip" tone="bad" onClick={() => finish({ type: 'forgetTalent', name })}>
              Remove
            </Button>
          </Wrap>
          <SaveToBook kind="talents" entry={talent} />
        </>
      )}
    </SheetTray>
  );
}
