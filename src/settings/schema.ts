/** The JSON Schema for editors. It describes a clean file; the reader forgives more. */
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { WEEKDAYS, type Row } from '../../machines/kiosk/setting-kinds.ts';
import { SETTINGS_TABLE } from '../../machines/kiosk/settings.ts';

const TIME = '([01]?[0-9]|2[0-3]):[0-5][0-9]';
const DAYS = WEEKDAYS.flatMap((day) => [day, day.charAt(0).toUpperCase() + day.slice(1)]);
const DAY = `(${DAYS.join('|')})[a-z]*`;

function matching(pattern: string): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(new RegExp(pattern)));
}

const span = matching(`^${TIME} *- *(${TIME}|24:00)$`);
const spans = v.union([span, v.array(span), v.literal('closed')]);
const spansByDay = v.pipe(
  v.record(matching(`^${DAY}( *[-,] *${DAY})*$`), spans),
  v.minEntries(1),
  v.description('By day, such as "mon-fri" or "sat,sun". Unnamed days are closed.'),
);

/** How a value is written in a file. A kind needs a case only if that is not how it is stored. */
function writtenForm(row: Row, game: v.GenericSchema): v.GenericSchema {
  switch (row.kind) {
    case 'text':
      return v.pipe(v.string(), v.minLength(1), v.maxLength(row.maxLength));
    case 'number':
      return row.isWhole ? v.pipe(row.stored, v.integer()) : row.stored;
    case 'gameList':
      return v.pipe(v.array(game), v.minLength(1), v.metadata({ uniqueItems: true }));
    case 'weeklyHours':
      return v.union([spans, spansByDay]);
    case 'timeOfDay':
      return matching(`^${TIME}$`);
    case 'webAddress':
      return v.pipe(v.string(), v.regex(/^https?:\/\/[^\s?#@]+$/));
    case 'secret':
      return v.pipe(v.string(), v.regex(row.pattern));
    default:
      return row.stored;
  }
}

export function settingsSchema(gameNames: readonly string[]): JsonSchema {
  const game = v.picklist(gameNames);
  const entries: v.ObjectEntries = { $schema: v.optional(v.string()) };
  for (const [key, row] of Object.entries<Row>(SETTINGS_TABLE)) {
    const form = writtenForm(row, game);
    const isSecret = row.kind === 'secret';
    const value = isSecret || row.default === null ? v.nullable(form) : form;
    const described = v.pipe(value, v.description(row.description));
    entries[key] = v.optional(described, isSecret ? undefined : row.default);
  }
  const file = v.pipe(v.strictObject(entries), v.title('Gridlight settings'));
  return toJsonSchema(file, { definitions: { game, span, spans } });
}
