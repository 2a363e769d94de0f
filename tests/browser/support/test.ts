import { test as base, expect } from '@playwright/test';
import { serve } from '../../support/serve.ts';
import { Kiosk } from './kiosk.ts';

export { expect };

export const test = base.extend<{ kiosk: Kiosk }, { address: string }>({
  address: [
    async ({ browserName: _ }, use) => {
      const server = await serve();
      await use(server.address);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  // Every test also holds the page to two promises: no uncaught error, and no foreign request.
  kiosk: async ({ page, address }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('request', (request) => {
      if (!request.url().startsWith(address)) faults.push(`requested ${request.url()}`);
    });
    await use(await Kiosk.on(page, address));
    expect(faults).toEqual([]);
  },
});
