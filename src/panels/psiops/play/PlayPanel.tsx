import {
  Activity,
  Brain,
  DoorOpen,
  Footprints,
  HeartCrack,
  HeartPulse,
  Lock,
  Radio,
  Shield,
  ShieldHalf,
  Timer,
  Zap,
} from 'lucide';
import type { ReactNode } from 'react';
import { powerOf } from '../../../rules/psiops/moves/condition/powers';
import { Pairs, Section } from '../../../ui/layout/Layout';
import { Move } from '../../common/frame/Shortcuts';
import { useSheet } from '../bound';
import { Later } from '../later';
import { Attacks } from './Attacks';
import { Attributes } from './Attributes';
import { Battle } from './Battle';
import { Conditions } from './Conditions';

export function PlayPanel(): ReactNode {
  const { sheet } = useSheet();
  return (
    <>
      <Conditions />
      <Attributes />
      <Pairs>
        <Move name="Defend" icon={Shield} rolls>
          <Later.DefendTray />
        </Move>
        <Move name="Initiative" icon={Timer} rolls>
          <Later.MoveTray move="initiative" />
        </Move>
        <Move name="Take damage" icon={HeartCrack}>
          <Later.DamageTray />
        </Move>
        <Move name="Spend momentum" icon={Zap}>
          <Later.MomentumTray />
        </Move>
      </Pairs>
      <Battle />
      <Attacks />
      <Section title="Talents">
        <Pairs>
          {sheet.talents.map(({ name, locked }) => (
            <Move key={name} name={name} icon={locked ? Lock : Brain} rolls>
              <Later.ManifestTray name={name} />
            </Move>
          ))}
          {powerOf(sheet, 'Mind shield') && (
            <Move name="Mind shield block" icon={ShieldHalf} rolls>
              <Later.MoveTray move="mindShield" />
            </Move>
          )}
        </Pairs>
      </Section>
      <Section title="Other moves">
        <Pairs>
          <Move name="Disengage" icon={Footprints} rolls>
            <Later.MoveTray move="disengage" />
          </Move>
          <Move name="Retreat" icon={DoorOpen} rolls>
            <Later.MoveTray move="retreat" />
          </Move>
          <Move name="Health and armor" icon={HeartPulse}>
            <Later.HealthTray />
          </Move>
          <Move name="Stress and panic" icon={Activity}>
            <Later.StressTray />
          </Move>
          <Move name="Rendezvous" icon={Radio}>
            <Later.RendezvousTray />
          </Move>
        </Pairs>
      </Section>
    </>
  );
}
