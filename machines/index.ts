/** The public entry `gridlight/machines`. Everything here runs without a browser. */
import type { GameResult, Ranking } from './game.ts';
import { headlessGames } from './games/index.ts';
import { assembleMinesweeper } from './games/minesweeper/assembly.ts';
import type { minesweeperChart } from './games/minesweeper/chart.ts';
import { minesweeper } from './games/minesweeper/index.ts';
import { solveHere } from './games/minesweeper/tasks.ts';

export type * from './game.ts';
export { headlessGames };
export type { Now } from './stopwatch.ts';

export { kioskMachine, type KioskEvent, type KioskSnapshot } from './kiosk/chart.ts';
export type { KioskContext, KioskInput } from './kiosk/context.ts';
export type { Access } from './kiosk/access.ts';
export type { Language, Settings } from './kiosk/settings.ts';
export { matchMachine, matchPhase, type MatchEvent, type MatchSnapshot } from './match/chart.ts';
export type { MatchContext, MatchInput, MatchOptions, Player } from './match/context.ts';
export { boardOf, seatMachine, type SeatSnapshot } from './match/seat/chart.ts';
export type { PlayerEvent, SeatInput } from './match/seat/context.ts';
export { standings, type Standing } from './match/standings.ts';
export type * from './race.ts';
export { leaderboardMachine, type LeaderboardEvent } from './scores/leaderboard/chart.ts';
export { placingMachine, type PlacingEvent } from './scores/placing/chart.ts';
export { uploadMachine, type UploadEvent } from './scores/upload/chart.ts';
export { wallMachine, type WallEvent } from './scores/wall/chart.ts';
export { staffMachine, type StaffEvent } from './kiosk/staff/chart.ts';
export { voicesMachine, type VoicesEvent, type VoicesInput } from './kiosk/staff/voices/chart.ts';
export { attractMachine, type AttractInput } from './kiosk/attract/chart.ts';
export { invitationMachine, type InvitationInput } from './kiosk/invitation/chart.ts';
export { speechMachine, type SpeechEvent } from './kiosk/speech/chart.ts';
export type { Line, Tuning } from './kiosk/speech/context.ts';
export type { Utterance } from './kiosk/speech/utterance.ts';
export { bootMachine, type BootEvent, type BootInput } from './kiosk/boot/chart.ts';
export { heartbeatMachine, type HeartbeatEvent } from './kiosk/heartbeat/chart.ts';
export { updatesMachine, type UpdatesEvent, type UpdatesInput } from './kiosk/updates/chart.ts';
export { usageMachine, type UsageEvent, type UsageInput } from './kiosk/usage/chart.ts';
export { launcherMachine, type LauncherEvent, type LauncherInput } from './launcher/chart.ts';
export { backlightMachine, type BacklightEvent } from './launcher/backlight/chart.ts';
export { refreshMachine, type RefreshEvent, type RefreshInput } from './refresh/chart.ts';
export { retentionMachine, type RetentionEvent, type RetentionInput } from './retention/chart.ts';
export { alertsMachine, type Alert } from './dashboard/alerts/chart.ts';
export { errandMachine, type ErrandEvent } from './dashboard/errand/chart.ts';
export { broadcastMachine, type BroadcastEvent } from './remote/broadcast/chart.ts';
export { followerMachine, type FollowerEvent } from './remote/follower/chart.ts';

export {
  memoryGridMachine,
  memoryGridPhase,
  type MemoryGridEvent,
  type MemoryGridPhase,
  type MemoryGridSnapshot,
} from './games/memory-grid/chart.ts';
export type { MemoryGridContext, MemoryGridOptions } from './games/memory-grid/context.ts';
export { memoryGridRaceMachine } from './games/memory-grid/race/chart.ts';
export type { MemoryGridMode } from './games/memory-grid/rules.ts';

/** Its searches run on the caller's thread. To move them, use `assembleMinesweeper`. */
export const minesweeperMachine: typeof minesweeperChart = minesweeper.machine;
export { assembleMinesweeper, solveHere };
export type { Solve } from './games/minesweeper/questions.ts';
export {
  minesweeperPhase,
  type MinesweeperEvent,
  type MinesweeperPhase,
  type MinesweeperSnapshot,
} from './games/minesweeper/chart.ts';
export { cellMachine } from './games/minesweeper/cell-chart.ts';
export { minesweeperRaceMachine } from './games/minesweeper/race/chart.ts';
export { hintMachine, type HintEvent } from './games/minesweeper/hint/chart.ts';
export { lessonMachine, type LessonEvent } from './games/minesweeper/lesson/chart.ts';
export {
  replayMachine,
  type ReplayEvent,
  type ReplayInput,
} from './games/minesweeper/replay/chart.ts';
export type { Board, CellEvent, CellState } from './games/minesweeper/board.ts';
export type { MinesweeperContext, MinesweeperOptions } from './games/minesweeper/context.ts';
export { ImpossibleBoardError, SearchBudgetError } from './games/minesweeper/errors.ts';
export { PRESETS, type BoardSize, type Mode } from './games/minesweeper/sizes.ts';

export { dealBoard } from './games/minesweeper/dealing/deal-board.ts';
export { analyse } from './games/minesweeper/solver/analyse.ts';
export { explain } from './games/minesweeper/solver/explain.ts';
export type { Reasoning, Step } from './games/minesweeper/solver/proof.ts';
export { threeBV } from './games/minesweeper/solver/three-bv.ts';

export { scanMachine, type ScanEvent } from './input/scan/chart.ts';
export { exploreMachine, type Exploration, type ExploreEvent } from './input/explore/chart.ts';
export { holdMachine, type HoldEvent } from './input/hold/chart.ts';
export { gestureMachine, type Gesture, type GestureEvent } from './input/gesture/chart.ts';

/** By game: how it is ranked, with its `resultProblem` under the name `objection`. */
export const scoring: ReadonlyMap<
  string,
  Ranking & { objection: (result: GameResult) => string | undefined }
> = new Map(
  headlessGames.map(({ name, ranking, resultProblem }) => [
    name,
    { ...ranking, objection: resultProblem },
  ]),
);
