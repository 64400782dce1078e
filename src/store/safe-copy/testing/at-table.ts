import { loadGame } from '../../../rules/core/testing/games';
import { Network, sitDown } from '../../table/testing/network';
import { Device } from './devices';
import { MemoryHost } from './memory-host';

/** A live table whose phones can each keep a safe copy. */
export class CopiedNetwork extends Network {
  host = new MemoryHost();

  newPhone() {
    const device = new Device(this.host, loadGame);
    device.surroundingsFor = (tab) => this.surroundingsFor(tab);
    device.tab.kill();
    this.phones.push(device);
    return device;
  }

  /** A device's own tab is the one that is seated. */
  async seat(...parameters) {
    const seated = await super.seat(...parameters);
    seated.phone.tab = seated.tab;
    return seated;
  }

  /** Turns on the safe copy of a seated character's phone, and opens the character on a tablet that has fetched it. */
  async tabletOf(seated) {
    await seated.phone.turnOn();
    const tablet = this.newPhone();
    tablet.reload();
    await tablet.join(seated.phone);
    const onTablet = await sitDown(tablet.tab, seated.id);
    await this.calm();
    return onTablet;
  }

  /** Lets the table and these characters' safe copies settle in turn. Gives the last standings. */
  async inStep(...seated) {
    let standings;
    for (const _ of [1, 2, 3]) {
      await this.calm();
      standings = [];
      for (const { phone } of seated) standings.push(await phone.sync());
    }
    return standings;
  }
}
