/**
 * Follows each score on its way to storage. Every write has a number, since answers may come late
 * or out of order, and the mark beside a score must show the status of that score alone.
 */
import type { Category } from '../game.ts';

export type ScoreStatus = 'saving' | 'saved' | 'failed';

export interface ScoreWrite {
  id: number;
  kind: 'best' | 'result';
  category: Category;
  score: number;
  status: ScoreStatus;
}

/** The kiosk's context holds these. */
export interface ScoreWrites {
  /** Since the kiosk started. The latest write has `writesSent` for its id. */
  writesSent: number;
  writesAnswered: number;
  /** Those of the score that shows: its result, the best that it set, or both. */
  latestWrites: readonly ScoreWrite[];
  /** The write of the game's latest result, which keeps its place while play goes on. */
  resultWrite: number | null;
  /** The running game's writes, and whether its latest score was lost. */
  scores: { sent: number; stored: number; failed: boolean };
}

export const NO_SCORE_YET = {
  latestWrites: [],
  resultWrite: null,
  scores: { sent: 0, stored: 0, failed: false },
} as const satisfies Partial<ScoreWrites>;

export function withWrite(
  { writesSent, latestWrites, scores }: ScoreWrites,
  kind: ScoreWrite['kind'],
  { category, score }: Pick<ScoreWrite, 'category' | 'score'>,
): Partial<ScoreWrites> {
  const id = writesSent + 1;
  const sameScore = latestWrites
    .slice(-1)
    .filter((last) => last.kind !== kind && last.category === category && last.score === score);
  const latest: ScoreWrite[] = [...sameScore, { id, kind, category, score, status: 'saving' }];
  return {
    writesSent: id,
    ...(kind === 'result' && { resultWrite: id }),
    latestWrites: latest,
    scores: { ...scores, sent: scores.sent + 1, failed: statusOf(latest) === 'failed' },
  };
}

/** A host that names no write is taken to answer them in order. */
export function withAnswer(
  { writesSent, writesAnswered, latestWrites, scores }: ScoreWrites,
  status: 'saved' | 'failed',
  id = writesAnswered + 1,
): Partial<ScoreWrites> {
  if (id > writesSent) return {};
  const latest = latestWrites.map((write) => (write.id === id ? { ...write, status } : write));
  const isOfThisGame = id > writesSent - scores.sent;
  return {
    writesAnswered: writesAnswered + 1,
    latestWrites: latest,
    scores: {
      sent: scores.sent,
      stored: scores.stored + Number(isOfThisGame && status === 'saved'),
      failed: statusOf(latest) === 'failed',
    },
  };
}

/** Where a score has both writes, the result's decides, but it is not `saved` until both are answered. */
export function statusOf(writes: readonly ScoreWrite[]): ScoreStatus | undefined {
  const status = (writes.find(({ kind }) => kind === 'result') ?? writes[0])?.status;
  const isWaiting = writes.some((write) => write.status === 'saving');
  return status === 'saved' && isWaiting ? 'saving' : status;
}
