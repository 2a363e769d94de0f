import type { Localised } from '../../i18n/language.ts';

const en = {
  title: 'Memory Grid',
  howToPlay: 'Remember which tiles light up.',

  level: 'Level',
  score: 'Score',
  shape: (size: number, lit: number): string => `${size}×${size} · ${lit} lit`,

  memorise: 'Remember the lit tiles',
  tapThem: 'Now tap them',
  tilesLeft: (count: number): string => (count === 1 ? '1 tile left' : `${count} tiles left`),
  correct: 'Well done!',
  points: (points: number): string => `+${points} points`,
  wrong: 'Not that one',
  answerShown: 'You missed the gold tiles.',
  gameOver: 'Game over',
  finalScore: (score: number, best: number): string => `Score ${score} · Best ${best}`,
  rankedScore: (score: number): string => `Ranked score ${score}`,

  retry: 'Retry level',
  restart: 'Restart',
  confirmRestart: 'Start over?',
  restartCost: 'You go back to level\u00a01 with no points.',
  keepGoing: 'Keep going',

  tiles: { empty: 'Tile', lit: 'Lit', found: 'Found', wrong: 'Wrong', answer: 'Missed' },
};

export type Messages = typeof en;

const zh: Messages = {
  title: '记忆方格',
  howToPlay: '记住亮起的方格。',

  level: '关卡',
  score: '得分',
  shape: (size, lit) => `${size}×${size} · 亮 ${lit} 格`,

  memorise: '记住亮起的方格',
  tapThem: '把它们点出来',
  tilesLeft: (count) => `还剩 ${count} 格`,
  correct: '全对！',
  points: (points) => `+${points} 分`,
  wrong: '点错了',
  answerShown: '金色的是漏掉的方格。',
  gameOver: '游戏结束',
  finalScore: (score, best) => `得分 ${score} · 最高 ${best}`,
  rankedScore: (score) => `排名成绩 ${score}`,

  retry: '再试本关',
  restart: '重新开始',
  confirmRestart: '要重新开始吗？',
  restartCost: '将回到第 1 关，得分清零。',
  keepGoing: '继续游戏',

  tiles: { empty: '方格', lit: '亮起', found: '已找到', wrong: '点错', answer: '漏掉' },
};

export const messages: Localised<Messages> = { en, zh };
