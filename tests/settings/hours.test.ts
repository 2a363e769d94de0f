import { expect, test } from 'vitest';
import { everyDay, read } from './support.ts';

const DAY = ['09:00-17:00'];
const closed = everyDay();

test.each([
  ['9:00-17:00', everyDay(...DAY)],
  [' 9:00 – 17:00 ', everyDay(...DAY)],
  ['0:00-24:00', everyDay('00:00-24:00')],
  ['18:00-2:00', everyDay('18:00-02:00')],
  [['13:00-17:00', '9:00-12:00'], everyDay('09:00-12:00', '13:00-17:00')],
  [{ 'mon-fri': '9:00-17:00' }, { ...everyDay(...DAY), sat: [], sun: [] }],
  [{ 'Sat - Mon': DAY }, { ...closed, sat: DAY, sun: DAY, mon: DAY }],
  [{ 'tues, thurs-fri': DAY }, { ...closed, tue: DAY, thu: DAY, fri: DAY }],
  [
    { Saturday: DAY, SUNDAY: 'Closed', mon: [] },
    { ...closed, sat: DAY },
  ],
])('opening hours %j are understood', (openingHours, expected) => {
  const { values, problems } = read(JSON.stringify({ openingHours }));
  expect(problems).toEqual([]);
  expect(values).toEqual({ openingHours: expected });
});

test.each([
  ['"9-5"', 2, '24-hour clock'],
  ['"9:00am-5:00pm"', 2, '24-hour clock'],
  ['"9:60-17:00"', 2, '24-hour clock'],
  ['"24:00-3:00"', 2, '24-hour clock'],
  ['"9:00-24:01"', 2, '24-hour clock'],
  ['"9:00-12:00-17:00"', 2, '24-hour clock'],
  ['"9:00-09:00"', 2, '"0:00-24:00" for all day'],
  ['{}', 2, 'null for always open'],
  ['[]', 2, 'null for always open'],
  ['{\n"mon": [\n"9:00"] }', 4, '24-hour clock'],
  ['{\n"mon": null }', 3, '24-hour clock'],
  ['{\n"weekdays": "closed" }', 3, 'no day "weekdays"'],
  ['{\n"mon-": "closed" }', 3, 'no day "mon-"'],
  ['{ "mon-fri": "9:00-17:00",\n"wed": "closed" }', 3, '"wed" twice'],
])('opening hours %j are reported on line %i', (written, line, fix) => {
  expect(read(`{\n"openingHours": ${written} }`)).toEqual({
    values: {},
    secrets: {},
    problems: [{ line, key: 'openingHours', message: expect.stringContaining(fix) }],
  });
});
