import { amount, flag, oneOf, valuesOf } from '../../core/gm/figures';
import {
  gmAction,
  asking,
  sendRequest,
  foeAction,
  knownAs,
  requireStanding,
  rowAt,
  whileThere,
  type GmRules,
} from '../../core/gm/gm-rules';
import { fightOn, stateOf } from '../../core/gm/sheet';
import { EDGE_METHODS, EDGE_TEXT, FOE_ATTACKS, HARMS, SKILLS } from '../tables';
import {
  die,
  dieText,
  FIGURES,
  FOE_STATUSES,
  foeEdge,
  has,
  isVulnerable,
  outAs,
  rollWithEdge,
  statusesOf,
  type FoeRoll,
} from './foes';
import { harmByHand, hit } from './harm';
import { placeParty, placeUnit } from './order';

const OTHER_EDGE = amount('Other Edge', [-9, 9], 0, { isSigned: true });
const EDGE_SETTINGS = ['Not picked', ...EDGE_METHODS.map((method) => EDGE_TEXT[method][0])];

const INITIATIVE = gmAction({
  label: 'Initiative',
  hint: 'Each unit of foes rolls its best die, and whoever leads the party rolls for it.',
  targets: 'one',
  inputs: { size: amount('The party’s size', [1, 60], 4) },
  usual: (_, squad) => ({ size: Math.max(1, squad.length) }),
  play(turn, { to, values }) {
    const fight = fightOn(turn.sheet);
    const standing = turn.sheet.foes
      .filter((foe) => !outAs(foe))
      .map((foe) => ({ id: foe.id, edge: foeEdge(foe, 'Other'), ...valuesOf(FIGURES, foe.figures) }));
    turn.title = 'Initiative';
    fight.order = [];
    for (const unit of new Set(standing.map((foe) => foe.unit))) {
      const members = standing.filter((foe) => foe.unit === unit);
      const [leader] = members.toSorted((a, b) => b.edge - a.edge || b.lead - a.lead);
      if (leader)
        placeUnit(
          turn,
          unit,
          members.map(({ id }) => id),
          leader.lead,
          leader.edge,
        );
    }
    sendRequest(turn, to, {
      kind: 'initiative',
      label: 'Roll initiative for the party',
      size: values.size,
      fight: fight.id,
    });
  },
});

export const gmRules: GmRules = {
  title: 'SOJOURNER',
  figures: FIGURES,
  tracks: [
    { label: 'Damage', key: 'Damage', of: 'vitality' },
    { label: 'Stress', key: 'Stress', of: 'stamina' },
    { label: 'Blight', key: 'Blight', of: 'vitality', isRare: true },
    { label: 'Fatigue', key: 'Fatigue', of: 'stamina', isRare: true },
  ],
  statuses: FOE_STATUSES,
  vitals: [
    { label: 'Damage', value: 0, max: 4 },
    { label: 'Stress', value: 0, max: 6 },
  ],
  shows: {
    guard: 'Its dice, Edge and statuses',
    harm: 'Its Damage and Stress',
    besides:
      'Vulnerable is one of its statuses: it shows that its Stamina is full, but not how much that is.',
  },
  line({ figures }) {
    const { unit, attack, defend, focus, blocksDamage, blocksStress } = valuesOf(FIGURES, figures);
    return [
      `Unit ${unit}`,
      `Attack d${attack}`,
      `Defend d${defend}`,
      `Focus d${focus}`,
      blocksDamage > 0 && `blocks ${blocksDamage} Damage`,
      blocksStress > 0 && `blocks ${blocksStress} Stress`,
    ];
  },
  conditions: (foe) => [
    ...statusesOf(foe),
    ...['Blight', 'Fatigue'].map((harm) => stateOf(foe, harm) > 0 && `${harm} ${stateOf(foe, harm)}`),
  ],
  outAs,
  guard(foe) {
    const { defend, focus } = valuesOf(FIGURES, foe.figures);
    const edges = {
      'Attack Edge': foeEdge(foe, 'Defend'),
      'Shoot Edge': foeEdge(foe, 'Dodge a shot'),
      'Control Edge': foeEdge(foe, 'Other'),
    };
    const dice = `Defend ${dieText(defend, edges['Attack Edge'])}, Focus ${dieText(focus, edges['Control Edge'])}`;
    return {
      // Edge gives its causes away, so they are shown with it. A foe's harm already lists them.
      text: [dice, ...(foe.showsHarm ? [] : statusesOf(foe))].join(' · '),
      figures: {
        Attack: defend,
        Control: focus,
        ...edges,
        Vulnerable: Number(isVulnerable(foe)),
        ...(has(foe, 'Defend penalty') && { 'Defend penalty': 1 }),
      },
    };
  },
  hit,
  hitChoices: ['otherwise', 'steps'],
  place: placeParty,
  rounds: {
    passing: ['Attack penalty', 'Defend penalty'],
    rank: { label: 'Result', max: 30, highestFirst: true },
  },
  foeActions: {
    attack: foeAction({
      label: 'Attack…',
      action: 'Attack',
      hint: 'Its die is rolled against theirs, in their tray. If it is hidden, or you keep its dice from them, you roll it and give the verdict.',
      targets: 'one',
      inputs: { how: oneOf('With', FOE_ATTACKS), edge: OTHER_EDGE },
      play(turn, { to, values }, foe) {
        const [how, sides] = [rowAt(FOE_ATTACKS, values.how), valuesOf(FIGURES, foe.figures).attack];
        requireStanding({ outAs }, foe);
        turn.title = `${foe.name}: ${how}`;
        if (has(foe, 'Sleeping')) turn.forbid(`${foe.name} is sleeping.`);
        const isAttack = how !== 'Control' && how !== 'Toxin';
        const edge = values.edge + foeEdge(foe, isAttack ? 'Attack' : 'Other');
        if (isAttack && has(foe, 'Attack penalty')) foe.state['Attack penalty'] = 0;
        // Dice that are kept from the players are rolled here, since their Edge would show how the foe is doing.
        const isOpen = foe.showsGuard && !foe.hidden;
        if (!isOpen) rollWithEdge(turn, 'opposition', 'Opposing die', sides, edge);
        sendRequest(turn, to, {
          kind: 'attack',
          label: `${knownAs(foe)} uses ${how}${isOpen ? `, on a ${dieText(sides, edge)}` : ''}`,
          how,
          ...(isOpen && { die: sides, ...(edge && { edge }) }),
          attacker: { id: foe.id, ...(!foe.hidden && { name: foe.name }) },
          ...whileThere(turn.sheet, foe),
        });
      },
    }),
    oppose: foeAction({
      label: 'Oppose…',
      hint: 'For a roll against a die that the players do not see.',
      inputs: { with: oneOf('With', ['Defend', 'Focus', 'Attack', 'Dodge a shot']), edge: OTHER_EDGE },
      play(turn, { values }, foe) {
        const { defend, focus, attack } = valuesOf(FIGURES, foe.figures);
        turn.title = `${foe.name} opposes`;
        const roll = rowAt<FoeRoll>(['Defend', 'Other', 'Attack', 'Dodge a shot'], values.with);
        const edge = values.edge + foeEdge(foe, roll);
        const penalty = `${roll === 'Dodge a shot' ? 'Defend' : roll} penalty`;
        turn.aside = stateOf(foe, penalty) === 0;
        if (!turn.aside) foe.state[penalty] = 0;
        rollWithEdge(
          turn,
          'opposition',
          'Opposing die',
          rowAt([defend, focus, attack, defend], values.with),
          edge,
        );
      },
    }),
    harm: foeAction({
      label: 'Take harm…',
      action: 'Apply',
      inputs: {
        harm: oneOf('Kind', HARMS),
        amount: amount('Amount', [1, 20], 1),
        isUnblockable: flag('Unblockable'),
      },
      play(turn, { values }, foe) {
        turn.title = `${foe.name} is harmed`;
        harmByHand(turn, foe, rowAt(HARMS, values.harm), values.amount, !values.isUnblockable);
      },
    }),
  },
  squadRequests: {
    roll: asking(
      'A roll',
      { skill: oneOf('Skill', SKILLS, SKILLS.indexOf('Awareness')), die: die('Difficulty Die') },
      (values) => {
        const skill = rowAt(SKILLS, values.skill);
        return { kind: 'roll', label: `Roll ${skill}, against a d${values.die}`, skill, die: values.die };
      },
    ),
    initiative: INITIATIVE,
    stress: asking('Stress', { amount: amount('Stress', [1, 9], 1) }, (values) => ({
      kind: 'harm',
      label: `Take ${values.amount} Stress`,
      harm: 'Stress',
      ...values,
    })),
    damage: asking(
      'Damage',
      { harm: oneOf('Kind', HARMS), amount: amount('Amount', [1, 20], 1) },
      (values) => {
        const harm = rowAt(HARMS, values.harm);
        return { kind: 'harm', label: `Take ${values.amount} ${harm}`, harm, amount: values.amount };
      },
    ),
  },
  tools: {
    edge: gmAction({
      label: 'What Edge does',
      action: 'Use it',
      hint: 'For your own rolls, such as initiative. Pick what your players have picked, since their sheets roll against a foe in their own way.',
      inputs: { method: oneOf('Edge gives', EDGE_SETTINGS) },
      usual: (_subject, _squad, { settings }) => ({ method: settings?.edge }),
      play(turn, { values }) {
        turn.title = 'What Edge does';
        turn.otherwise = { label: 'Edge', to: rowAt(EDGE_SETTINGS, values.method).toLowerCase() };
        turn.sheet.settings = { ...turn.sheet.settings, edge: values.method };
      },
    }),
  },
};
