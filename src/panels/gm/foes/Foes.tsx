import { Plus } from 'lucide';
import { memo, type ReactNode } from 'react';
import { trackOf } from '../../../rules/core/gm/gm-rules';
import { conditionsOf, lineOf } from '../../../rules/gm/readings';
import { Button } from '../../../ui/controls/Button';
import { Counter } from '../../../ui/controls/Counter';
import { Track } from '../../../ui/display/Track';
import { Section, Wrap } from '../../../ui/layout/Layout';
import { useTrays } from '../../common/frame/use-trays';
import { usePart, useGmRules, useSend } from '../bound';
import { Tile } from '../Tile';
import styles from '../Tile.module.css';
import { AddFoeTray } from './AddFoeTray';
import { FoeActions } from './FoeActions';
import { FoeTray } from './FoeTray';

const ACTS_ON_A_CARD = 2;
const SCREENFUL = 5;

const FoeCard = memo(function FoeCard({ id }: { id: number }): ReactNode {
  const gmRules = useGmRules();
  const foe = usePart(({ foes }) => foes.find((each) => each.id === id));
  const { open } = useTrays();
  const send = useSend();
  if (!foe) return null;
  const out = gmRules.outAs(foe);
  const tracks = gmRules.tracks.map((track) => ({ ...track, ...trackOf(gmRules, foe, track) }));
  const [first] = tracks;
  return (
    <Tile
      name={foe.name}
      detail={out ? '' : lineOf(gmRules, foe)}
      mark={foe.hidden ? 'hidden' : undefined}
      alarm={conditionsOf(gmRules, foe).join(' · ')}
      isFaint={foe.hidden || Boolean(out)}
      isBrief={Boolean(out)}
      picture={first && !out && <Track filled={first.value} total={first.max} tone="bad" />}
      onOpen={() => open(<FoeTray id={id} />)}
    >
      {tracks.slice(0, out ? 1 : undefined).map(({ key, label, value, max }) => (
        <Counter
          key={key}
          look="cell"
          gauge
          label={label}
          value={value}
          min={0}
          max={max}
          onStep={(by) => send({ type: 'stepFoe', id, track: key, by })}
        />
      ))}
      {foe.hidden && (
        <Button look="chip" tone="accent" onClick={() => send({ type: 'reveal', id })}>
          Reveal
        </Button>
      )}
      {!out && <FoeActions foe={foe} most={ACTS_ON_A_CARD - Number(foe.hidden)} />}
    </Tile>
  );
});

export function Foes(): ReactNode {
  const { outAs, rounds } = useGmRules();
  const { open } = useTrays();
  const send = useSend();
  const { ids, hidden, fallen, isFighting } = usePart(({ foes, fight }) => ({
    isFighting: fight !== null,
    ids: foes.map(({ id }) => id),
    hidden: foes.filter((foe) => foe.hidden).length,
    fallen: foes.filter(outAs).length,
  }));
  return (
    <Section title="Foes" aside={ids.length > 0 && `${ids.length - fallen} of ${ids.length} standing`}>
      <Wrap>
        <Button look="chip" tone="accent" icon={Plus} onClick={() => open(<AddFoeTray />)}>
          Add a foe
        </Button>
        {rounds && !isFighting && (
          <Button look="chip" onClick={() => send({ type: 'startFight' })}>
            Start a fight
          </Button>
        )}
        {hidden > 1 && (
          <Button look="chip" onClick={() => send({ type: 'reveal' })}>
            Reveal all
          </Button>
        )}
        {fallen > 0 && (
          <Button look="chip" onClick={() => send({ type: 'clearFallen' })}>
            Clear the fallen
          </Button>
        )}
      </Wrap>
      {Array.from({ length: Math.ceil(ids.length / SCREENFUL) }, (_, index) => (
        <div key={index} className={styles.screenful}>
          {ids.slice(index * SCREENFUL, (index + 1) * SCREENFUL).map((id) => (
            <FoeCard key={id} id={id} />
          ))}
        </div>
      ))}
    </Section>
  );
}
