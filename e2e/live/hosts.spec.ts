// The evening of the hosts' conformance suite. host/conformance-relay.test.ts has the limits and the refusals.
import { expect } from '@playwright/test';
import { test } from './fixtures';
import { HOSTS, thoroughUnless } from './hosts';
import { cardOf, startsOffline } from './phones';
import { eveningAt } from './story';

for (const [name, start] of Object.entries(HOSTS))
  test(
    `three phones play through ${name}, which restarts and learns no name`,
    thoroughUnless(name, 'dogtag'),
    async ({ phones }) => {
      const host = await start();
      try {
        await eveningAt(phones, host.url, {
          async outage(meanwhile, watcher) {
            await host.stop();
            await expect(watcher.top).toContainText('Offline');
            await expect(cardOf(watcher, 'Nightjar')).toContainText('<1 min');
            await meanwhile();
            await host.start();
          },
        });
        await startsOffline(phones, host);
      } finally {
        await (host.remove ?? host.stop)();
      }
    },
  );
