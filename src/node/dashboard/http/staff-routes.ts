import { setImmediate } from 'node:timers/promises';
import { Hono, type Context } from 'hono';
import { csrf } from 'hono/csrf';
import {
  ENTRIES_PATH,
  KIOSKS_PATH,
  REPORT_CSV_PATH,
  REPORT_PATH,
  RESULTS_CSV_PATH,
  STAFF_PAGE_PATH,
  USAGE_CSV_PATH,
  USAGE_PATH,
} from '../../../protocol/staff.ts';
import { MONTH, monthOf, reportCsv, type MonthReport } from '../../../scores/month-report.ts';
import { readKiosks } from '../store/kiosks.ts';
import { shippedSay } from '../../catalogues.ts';
import { allUsageCsv, resultsCsv } from '../store/csv-exports.ts';
import { readReport } from '../store/months.ts';
import { removeResult } from '../store/results.ts';
import { readUsage } from '../store/usage.ts';
import { deskRoutes } from './desk-routes.ts';
import { RESULT_ID } from './schemas.ts';
import { refusal, type Services } from './routing.ts';
import { authorOf, requireStaffPassword } from './staff-auth.ts';

export function staffRoutes(services: Services): Hono {
  const { query, now } = services;
  const routes = new Hono();

  // A relative redirect, so that it works under a proxy's sub-path.
  routes.get('staff', (context) =>
    context.redirect(STAFF_PAGE_PATH + new URL(context.req.url).search),
  );
  routes.use(`${STAFF_PAGE_PATH}*`, csrf(), requireStaffPassword(services));
  routes.route('/', deskRoutes(services));

  routes.get(KIOSKS_PATH, async (context) => context.json(await readKiosks(query, now())));
  routes.get(USAGE_PATH, async (context) =>
    context.json(await readUsage(query, now(), kioskIn(context))),
  );

  routes.get(RESULTS_CSV_PATH, (context) =>
    csvFile('gridlight-results.csv', resultsCsv(query, kioskIn(context))),
  );
  routes.get(USAGE_CSV_PATH, (context) => {
    const say = shippedSay(context.req.query('lang') ?? 'en');
    return csvFile('gridlight-usage.csv', allUsageCsv(query, say, kioskIn(context)));
  });

  function reportFor(context: Context): Promise<MonthReport> {
    const month = context.req.query('month') ?? monthOf(new Date(now()));
    if (!MONTH.test(month)) throw refusal(400, 'month must be a month, as YYYY-MM.');
    return readReport(query, month, kioskIn(context));
  }
  routes.get(REPORT_PATH, async (context) => context.json(await reportFor(context)));
  routes.get(REPORT_CSV_PATH, async (context) => {
    const [report, say] = [await reportFor(context), shippedSay(context.req.query('lang') ?? 'en')];
    const text = reportCsv(report, kioskIn(context) ?? say('dashboard.allKiosks'), say);
    return context.body(text, 200, csvHeaders(`gridlight-report-${report.month}.csv`));
  });

  // Another site can send a DELETE only after a preflight, which is never granted here.
  routes.delete(`${ENTRIES_PATH}/:id`, async (context) => {
    const id = context.req.param('id');
    if (RESULT_ID.test(id) && (await removeResult(query, id, authorOf(context, services))))
      return context.body(null, 204);
    throw refusal(404, 'There is no result with that id.');
  });

  return routes;
}

function kioskIn(context: Context): string | undefined {
  const name = context.req.query('kiosk');
  if (name?.includes('\0')) throw refusal(400, 'kiosk is not a name.');
  return name;
}

async function csvFile(name: string, pieces: AsyncGenerator<string, void>): Promise<Response> {
  // Read before answering, so that a database failure gives a 503 and not an empty file.
  const first = await pieces.next();
  const body = new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(Buffer.from(first.value ?? '')),
    async pull(stream) {
      // PGlite never yields to the event loop, so without this, kiosks would wait for the file.
      await setImmediate();
      const { done, value } = await pieces.next();
      if (done) stream.close();
      else stream.enqueue(Buffer.from(value));
    },
  });
  return new Response(body, { headers: csvHeaders(name) });
}

function csvHeaders(name: string): Record<string, string> {
  return {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${name}"`,
  };
}
