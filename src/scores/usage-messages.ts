import type { Localised } from '../locales/language.ts';

const en = {
  measure: 'What to chart',
  measures: { visits: 'Visits', games: 'Games', playMs: 'Minutes played' },
  byDay: (days: number, total: number): string => `By day: ${total} in the last ${days} days`,
  byHour: 'By hour of those days',
  exportCsv: 'Export CSV',
  columns: ['Kiosk', 'Day', 'Hour', 'Visits', 'Games', 'Seconds played'],
};

const zh: typeof en = {
  measure: '统计项目',
  measures: { visits: '访问次数', games: '游戏次数', playMs: '游戏分钟数' },
  byDay: (days, total) => `按日：最近 ${days} 天共 ${total}`,
  byHour: '这些天按小时合计',
  exportCsv: '导出 CSV',
  columns: ['终端', '日期', '小时', '访问次数', '游戏次数', '游戏秒数'],
};

export const usageMessages: Localised<typeof en> = { en, zh };
