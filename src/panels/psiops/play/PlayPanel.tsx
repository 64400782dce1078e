import { Activity, Brain, DoorOpen, Footprints, HeartCrack, Lock, MapPin, Shield, Timer, Zap } from 'lucide';
import type { ReactNode } from 'react';
import { activeDrive } from '../../../rules/psiops/moves/career/service-record';
import { powerOf } from '../../../rules/psiops/moves/condition/powers';
import { Pairs, QuickGrid } from '../../../ui/layout/Layout';
import { OutOfPlay } from '../../common/frame/OutOfPlay';
import { FightSwitch } from '../../common/frame/Round';
import { Move } from '../../common/frame/Shortcuts';
import { useSheet } from '../bound';
import { Later } from '../later';
import { Guns, OtherAttacks } from './Attacks';
import { Attributes } from './Attributes';
import { Conditions } from './Conditions';
import styles from './PlayPanel.module.css';

export function PlayPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  if (sheet.state === 'dead')
    return (
      <OutOfPlay where="by tapping your armor">
        <Conditions />
      </OutOfPlay>
    );
  return (
    <>
      <Conditions />
      <Attributes />
      <p className={styles.about}>
        Skills <b>{sheet.skills.map(({ name }) => name).join(' · ') || 'none'}</b> Drive{' '}
        <b>{activeDrive(sheet) || 'none'}</b>
      </p>
      <Pairs>
        {sheet.talents.map(({ name, locked }) => (
          <Move key={name} name={name} icon={locked ? Lock : Brain} rolls>
            <Later.ManifestTray name={name} />
          </Move>
        ))}
        {powerOf(sheet, 'Mind shield') && (
          <Move name="Mind shield block" icon={Shield} rolls>
            <Later.MoveTray move="mindShield" />
          </Move>
        )}
      </Pairs>
      <div className={styles.guns}>
        <Guns />
      </div>
      <QuickGrid>
        <Move name="Take damage" quick="Take damage" icon={HeartCrack}>
          <Later.DamageTray />
        </Move>
        <Move name="Defend" quick="Defend" icon={Shield} rolls>
          <Later.DefendTray />
        </Move>
        <Move name="Initiative" quick="Initiative" icon={Timer} rolls>
          <Later.MoveTray move="initiative" />
        </Move>
        <Move name="Spend momentum" quick="Momentum" icon={Zap}>
          <Later.MomentumTray />
        </Move>
        <OtherAttacks />
        <Move name="Disengage" quick="Disengage" icon={Footprints} rolls>
          <Later.MoveTray move="disengage" />
        </Move>
        <Move name="Retreat" quick="Retreat" icon={DoorOpen} rolls>
          <Later.MoveTray move="retreat" />
        </Move>
        <Move name="Stress and panic" quick="Stress" icon={Activity}>
          <Later.StressTray />
        </Move>
        <Move name="Rendezvous" quick="Rendezvous" icon={MapPin}>
          <Later.RendezvousTray />
        </Move>
        <FightSwitch
          on={sheet.battle !== null}
          onClick={() => dispatch({ type: sheet.battle ? 'endBattle' : 'startBattle' })}
        />
      </QuickGrid>
    </>
  );
}
