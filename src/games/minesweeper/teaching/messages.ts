/** The words of hints, verdicts, the lesson and the replay. */
import type { Language, Localised } from '../../../locales/language.ts';
import type { Mark } from './marks.ts';

const mines = (count: number): string => (count === 1 ? 'a mine' : `${count} mines`);

const some = (count: number, isMore: boolean): string =>
  `${count === 1 ? 'one' : count} ${isMore ? 'more ' : ''}${count === 1 ? 'mine' : 'mines'}`;

/** Which clues of a pair touch a known mine. */
type Known = Readonly<Record<'A' | 'B', boolean>>;

const lastMines = (left: number, clues: number): string =>
  `The mine count settles it: however the last ${left === 1 ? 'mine fits' : `${left} mines fit`} the ringed ${clues === 1 ? 'number' : 'numbers'},`;

const en = {
  thinking: 'Thinking…',
  lookHere: 'Look here',
  checkFlags: 'A flag is wrong',
  look: {
    single: 'What does this number tell you?',
    singles: 'What does each of these numbers tell you?',
    pair: 'Compare these two numbers.',
    group: 'Take these numbers together.',
    count: 'Count the mines that are left.',
  },
  pressAgain: 'Press Hint again for the answer.',
  pressOn: 'Tap to flag, or press Hint to go on.',
  unflag: 'Tap the flag to take it off.',
  found: {
    safe: (_: number): string => 'Safe to dig',
    mines: (count: number): string => (count === 1 ? 'This is a mine' : 'These are mines'),
  },
  wrongFlag: 'No mine under this flag',
  noSafeCell: 'No cell is surely safe',
  bestOdds: (risk: number): string => `You have to guess. The lowest risk is ${risk}%, as marked.`,
  stumped: 'No hint this time',
  tooHard: 'This position could not be worked out.',

  why: {
    full: (clue: number): string =>
      clue === 1
        ? 'This 1 touches only one covered cell, so that cell is a mine.'
        : `This ${clue} touches only ${clue} covered cells, so they are ${clue === 2 ? 'both' : 'all'} mines.`,
    filled: (clue: number, more: number): string =>
      `This ${clue} needs ${some(more, true)}, and has only ${more === 1 ? 'one cell' : `${more} cells`} left.`,
    allFull: 'Each ringed number has only just enough cells around it for its mines.',
    satisfied: (clue: number): string =>
      clue === 0
        ? 'This empty cell touches no mine, so its neighbours are safe.'
        : `This ${clue} already touches ${mines(clue)}, so its other neighbours are safe.`,
    pair: {
      safe: (shared: number, known: Known): string =>
        `A needs at least ${some(shared, known.A)} in the striped cells. ${known.B ? 'With the known mines, that' : 'That'} completes B, so B’s other neighbours are safe.`,
      mines: (shared: number, known: Known): string =>
        `A allows ${shared === 0 ? 'no more mines' : `only ${some(shared, known.A)}`} in the striped cells, so B’s other covered neighbours are mines.`,
    },
    group: {
      safe: (clues: number): string =>
        `No way of satisfying these ${clues} numbers puts a mine here.`,
      mines: (clues: number): string =>
        `Every way of satisfying these ${clues} numbers puts a mine here.`,
    },
    count: {
      safe: (left: number, clues: number): string =>
        `${lastMines(left, clues)} there is none here.`,
      mines: (left: number, clues: number): string =>
        `${lastMines(left, clues)} there is one here.`,
    },
    countAlone: {
      safe: 'The mine count settles it: every mine is accounted for, so the rest is safe.',
      mines: 'The mine count settles it: as many mines are left as covered cells.',
    },
  },

  provable: 'That mine could be known.',
  avoidable: (risk: number): string =>
    `That was a guess, at ${risk}% risk. The cells marked in green were surely safe.`,
  forced: (risk: number): string => `Bad luck: you had to guess. That cell’s risk was ${risk}%.`,
  sentences: (...all: string[]): string => all.join(' '),
  betterOdds: (risk: number): string => `The lowest was ${risk}%.`,

  pace: (threeBV: number, perSecond: string, efficiency: number): string =>
    `${threeBV === 1 ? '1 dig' : `${threeBV} digs`} needed · ${perSecond}\u00a0a\u00a0second · ${efficiency}%\u00a0efficient`,
  needed: {
    single: 'Hardest step: one clue',
    pair: 'Hardest step: two clues at once',
    group: 'Hardest step: several clues at once',
    count: 'Hardest step: counting the mines',
    guess: 'This board needed a guess',
  },

  lesson: {
    title: 'Lesson',
    dig: 'Tap the marked cell',
    goal: (count: number): string => `${count} mines are hidden here. Dig up every other cell.`,
    numbers: 'Numbers are clues',
    meaning: (clue: number): string => `This ${clue} has ${mines(clue)} in the cells around it.`,
    next: 'Next',
    act: {
      safe: { dig: 'Tap the tick to dig', flag: 'Hold the tick to dig' },
      mines: { dig: 'Hold the mine to flag it', flag: 'Tap each mine to flag it' },
    },
    pressFlag: 'Now press Flag',
    chord: 'Tap the ringed number',
    chordMeaning: 'When a number has all its flags, a tap on it digs the other cells around it.',
    how: {
      safe: { dig: 'Tap to dig.', flag: 'Press Dig and then tap, or hold.' },
      mines: { dig: 'Hold to flag, or press Flag and then tap.', flag: 'Tap to flag.' },
    },
    yourTurn: 'Your turn',
    find: {
      safe: 'Look at the ringed number. Which cell is safe?',
      mines: 'Look at the ringed number. Where must a mine be?',
    },
    otherControl: { safe: 'Right cell, but dig it', mines: 'Right cell, but flag it' },
    notThat: 'Not that one',
    finished: 'That’s all there is to it',
    summary: [
      'Tap to dig, and hold to flag. Tap a number that has its flags to dig around it.',
      'Stuck? Press Hint.',
    ],
    leave: 'Leave the lesson',
  },

  replay: {
    move: (played: number, all: number): string => `Move ${played} of ${all}`,
    first: 'To the start',
    back: 'Previous move',
    forward: 'Next move',
    last: 'To the end',
    odds: 'Odds',
    oddsKey: 'Each percentage is the chance of a mine, from what could be seen.',
    close: 'Done',
  },

  marks: {
    clue: 'clue',
    A: 'clue A',
    B: 'clue B',
    shared: 'striped',
    known: 'known mine',
    safe: 'safe',
    mine: 'mine',
    target: 'marked',
    latest: 'latest move',
  },
  risk: (percent: number): string => `${percent}% risk`,
};

export type TeachingMessages = typeof en;

const zh: TeachingMessages = {
  thinking: '正在思考…',
  lookHere: '看这里',
  checkFlags: '有一面旗插错了',
  look: {
    single: '这个数字说明了什么？',
    singles: '这些数字各自说明了什么？',
    pair: '比较这两个数字。',
    group: '把这几个数字合起来看。',
    count: '数一数还剩几颗雷。',
  },
  pressAgain: '再点“提示”看答案。',
  pressOn: '轻点插旗，或再点“提示”继续。',
  unflag: '点一下这面旗，把它拔掉。',
  found: { safe: () => '可以放心挖', mines: (count) => (count === 1 ? '这是地雷' : '这些是地雷') },
  wrongFlag: '这面旗下没有雷',
  noSafeCell: '没有一定安全的格子',
  bestOdds: (risk) => `只能猜了。标出的格子风险最低，为 ${risk}%。`,
  stumped: '这次没有提示',
  tooHard: '这个局面没能算出来。',

  why: {
    full: (clue) =>
      clue === 1
        ? '这个 1 周围只有一格没挖开，所以那一格是雷。'
        : `这个 ${clue} 周围只有 ${clue} 格没挖开，所以它们都是雷。`,
    filled: (clue, more) => `这个 ${clue} 还差 ${more} 颗雷，周围正好只剩 ${more} 格。`,
    allFull: '每个圈出的数字，周围剩下的格子都刚好只够放它的雷。',
    satisfied: (clue) =>
      clue === 0
        ? '这个空格周围没有雷，所以相邻的格子都安全。'
        : `这个 ${clue} 周围已经有 ${clue} 颗雷，所以其余相邻的格子都安全。`,
    pair: {
      safe: (shared, known) =>
        `由 A 可知条纹格里至少有 ${shared} 颗雷。${known.B ? '加上已知的雷，' : '这样 '}B 的雷就够了，它周围其余的格子都安全。`,
      mines: (shared) =>
        `由 A 可知条纹格里${shared === 0 ? '没有雷' : `最多有 ${shared} 颗雷`}，所以 B 周围其余没挖开的格子都是雷。`,
    },
    group: {
      safe: (clues) => `无论怎样满足这 ${clues} 个数字，这里都不会有雷。`,
      mines: (clues) => `无论怎样满足这 ${clues} 个数字，这里都一定有雷。`,
    },
    count: {
      safe: (left) =>
        `要看地雷总数：剩下的 ${left} 颗雷不管怎么放，只要符合圈出的数字，这里就没有雷。`,
      mines: (left) =>
        `要看地雷总数：剩下的 ${left} 颗雷不管怎么放，只要符合圈出的数字，这里就一定有雷。`,
    },
    countAlone: {
      safe: '要看地雷总数：所有的雷都已找到，其余的格子都安全。',
      mines: '要看地雷总数：剩下的雷和没挖开的格子一样多。',
    },
  },

  provable: '这颗雷本可以推出来。',
  avoidable: (risk) => `这一步是猜的，风险 ${risk}%。标成绿色的格子当时就能确定是安全的。`,
  forced: (risk) => `运气不好：当时只能猜。这一格的风险是 ${risk}%。`,
  sentences: (...all) => all.join(''),
  betterOdds: (risk) => `最低的是 ${risk}%。`,

  pace: (threeBV, perSecond, efficiency) =>
    `最少要挖 ${threeBV} 下 · 每秒 ${perSecond} 下 · 效率 ${efficiency}%`,
  needed: {
    single: '最难的一步：看一个数字',
    pair: '最难的一步：同时看两个数字',
    group: '最难的一步：同时看多个数字',
    count: '最难的一步：用上地雷总数',
    guess: '这个棋盘不猜解不开',
  },

  lesson: {
    title: '教程',
    dig: '点一下标出的格子',
    goal: (count) => `这里藏着 ${count} 颗雷。把其余的格子都挖开。`,
    numbers: '数字就是线索',
    meaning: (clue) => `这个 ${clue} 表示它周围一圈有 ${clue} 颗雷。`,
    next: '下一步',
    act: {
      safe: { dig: '轻点打勾的格子挖开', flag: '长按打勾的格子挖开' },
      mines: { dig: '长按地雷，插上旗', flag: '轻点地雷，插上旗' },
    },
    pressFlag: '现在点“插旗”',
    chord: '点圈出的数字',
    chordMeaning: '数字周围的旗插够了，点它就能挖开周围其余的格子。',
    how: {
      safe: { dig: '轻点挖开。', flag: '先点“挖开”再点格子，或者长按。' },
      mines: { dig: '长按插旗，或者先点“插旗”再点格子。', flag: '轻点插旗。' },
    },
    yourTurn: '该你了',
    find: { safe: '看圈出的数字：哪一格安全？', mines: '看圈出的数字：哪一格一定是雷？' },
    otherControl: { safe: '格子对了，但要挖开', mines: '格子对了，但要插旗' },
    notThat: '不是这一格',
    finished: '就这么简单',
    summary: ['轻点挖开，长按插旗。旗插够了，点数字就能挖开周围。', '卡住了就点“提示”。'],
    leave: '退出教程',
  },

  replay: {
    move: (played, all) => `第 ${played} 步，共 ${all} 步`,
    first: '回到开头',
    back: '上一步',
    forward: '下一步',
    last: '跳到结尾',
    odds: '概率',
    oddsKey: '百分数是按当时局面算出的有雷概率。',
    close: '完成',
  },

  marks: {
    clue: '线索',
    A: '线索 A',
    B: '线索 B',
    shared: '条纹格',
    known: '已知的雷',
    safe: '安全',
    mine: '地雷',
    target: '已标出',
    latest: '最近一步',
  },
  risk: (percent) => `风险 ${percent}%`,
};

export const teachingMessages: Localised<TeachingMessages> = { en, zh };

export function markName(mark: Mark, language: Language): string {
  const { marks, risk } = teachingMessages[language];
  return typeof mark === 'number' ? risk(mark) : marks[mark];
}
