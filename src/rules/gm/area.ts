import * as v from 'valibot';
import type { Command } from '../core/engine/game';
import { withdrawBlow } from '../core/gm/blows';
import { valuesOf, type Values } from '../core/gm/figures';
import { requireStanding, type AreaBlow } from '../core/gm/gm-rules';
import { foeWithId, type Sheet, type Turn } from '../core/gm/sheet';
import { whole } from '../core/sheet/fields';
import { labelledRule } from '../core/table/gm-requests';
import type { RequestRule, Source } from '../core/table/rules';
import { areaStep } from '../core/table/to-gm';
import { gmRulesOf } from './games';
import { applyHit, responseTo } from './hit';

/** What the GM adds to the command that accepts a blow on an area. */
export interface Caught {
  /** `values` are that foe's own `areaInputs`, such as its cover. */
  caught?: { foe: number; hexes: number; values?: Values }[];
}

/** A player's blow on an area, such as a grenade's. It replaces whatever the same roll did to an area before a push. */
export const areaRule: RequestRule<Sheet> = labelledRule(
  { reach: whole({ min: 0, max: 9 }), blow: v.unknown() },
  {
    secret: true,
    apply(turn: Turn, { blow }) {
      const { sheet } = turn;
      const gmRules = gmRulesOf(sheet);
      const { caught = [], source: sender }: Command & Caught & { source?: Source } = turn.command;
      const source = sender && { ...sender, step: areaStep(sender.step) };
      const earlier = new Map(sheet.foes.map((foe) => [foe.id, responseTo(foe, source)]));
      if (sheet.foes.filter((foe) => withdrawBlow(foe, source?.step)).length > 0)
        turn.note('It takes the place of that roll’s earlier result.');
      if (caught.length === 0) turn.note('It catches no foe.');
      for (const { foe: id, hexes, values } of caught) {
        const foe = foeWithId(sheet, id);
        requireStanding(gmRules, foe);
        turn.rollingFor = foe.name;
        const each: AreaBlow = { area: blow, hexes, values: valuesOf(gmRules.areaInputs ?? {}, values) };
        applyHit(turn, foe, each, source, earlier.get(id));
      }
    },
  },
);
