/** The JSON Schema for editors. It describes a clean file; the reader forgives more. */
import {
  DEFAULT_SETTINGS,
  LANGUAGES,
  SETTING_LIMITS,
  TOKEN_PATTERN,
  WEEKDAYS,
} from '../../machines/kiosk/settings.ts';
import type { FileValues, Key } from './keys.ts';

type Schema = Record<string, unknown>;

const TIME = '([01]?[0-9]|2[0-3]):[0-5][0-9]';
const DAYS = WEEKDAYS.flatMap((day) => [day, day.charAt(0).toUpperCase() + day.slice(1)]);
const DAY = `(${DAYS.join('|')})[a-z]*`;

function range({ min, max }: { min: number; max: number }): Schema {
  return { minimum: min, maximum: max };
}

function ref(name: string): Schema {
  return { $ref: `#/definitions/${name}` };
}

const { titleLength, idleSeconds, volume, screenInches, pinLength } = SETTING_LIMITS;

const PROPERTIES: Record<Key, Schema> = {
  title: {
    description: 'Shown on the attract screen and the menu.',
    type: 'string',
    minLength: 1,
    maxLength: titleLength,
  },
  language: { description: '"auto" follows the browser.', enum: ['auto', ...LANGUAGES] },
  games: {
    description: 'The games on the menu, in order. null offers them all.',
    type: ['array', 'null'],
    items: ref('game'),
    minItems: 1,
    uniqueItems: true,
  },
  idleSeconds: {
    description: 'Seconds without a touch before the reset warning. Doubled inside a game.',
    type: 'integer',
    ...range(idleSeconds),
  },
  volume: { description: '0 is silent.', type: 'integer', ...range(volume) },
  screenInches: {
    description: "The screen's diagonal, to size controls for fingers.",
    type: ['number', 'null'],
    ...range(screenInches),
  },
  showCharts: { description: 'Whether visitors can open the statecharts.', type: 'boolean' },
  openingHours: {
    description: 'Outside these hours the screen is black until touched. null is always open.',
    anyOf: [
      { type: 'null' },
      ref('spans'),
      {
        description: 'By day, such as "mon-fri" or "sat,sun". Unnamed days are closed.',
        type: 'object',
        minProperties: 1,
        propertyNames: { pattern: `^${DAY}( *[-,] *${DAY})*$` },
        additionalProperties: ref('spans'),
      },
    ],
  },
  restartAt: {
    description: 'When the launcher restarts its browser each night, in local time.',
    type: 'string',
    pattern: `^${TIME}$`,
  },
  staffPin: {
    description: 'Opens the staff screen, which is off without it. Ignored on a static host.',
    type: ['string', 'null'],
    pattern: `^[0-9]{${pinLength.min},${pinLength.max}}$`,
  },
  dashboard: {
    description: 'The address of a dashboard, to which results are uploaded.',
    type: ['string', 'null'],
    pattern: '^https?://[^\\s?#@]+$',
  },
  dashboardToken: {
    description: "This kiosk's token for the dashboard. Ignored on a static host.",
    type: ['string', 'null'],
    pattern: TOKEN_PATTERN.source,
  },
};

export function settingsSchema(gameNames: readonly string[]): Schema {
  const defaults: FileValues = DEFAULT_SETTINGS;
  const properties = Object.entries(PROPERTIES).map(([key, schema]): [string, Schema] => [
    key,
    key in defaults ? { ...schema, default: defaults[key as Key] } : schema,
  ]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Gridlight settings',
    type: 'object',
    properties: { $schema: { type: 'string' }, ...Object.fromEntries(properties) },
    additionalProperties: false,
    definitions: {
      game: { enum: gameNames },
      span: { type: 'string', pattern: `^${TIME} *- *(${TIME}|24:00)$` },
      spans: { anyOf: [ref('span'), { type: 'array', items: ref('span') }, { const: 'closed' }] },
    },
  };
}
