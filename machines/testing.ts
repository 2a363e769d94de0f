/** An entry point: the samples of each machine that index.ts exports, for `gridlight/testing`. */
import { alertsSamples } from './dashboard/alerts/samples.ts';
import { errandSamples } from './dashboard/errand/samples.ts';
import { memoryGridSamples } from './games/memory-grid/samples.ts';
import { memoryGridRaceSamples } from './games/memory-grid/race/samples.ts';
import { hintSamples } from './games/minesweeper/hint/samples.ts';
import { lessonSamples } from './games/minesweeper/lesson/samples.ts';
import { minesweeperRaceSamples } from './games/minesweeper/race/samples.ts';
import { replaySamples } from './games/minesweeper/replay/samples.ts';
import { cellSamples, minesweeperSamples } from './games/minesweeper/samples.ts';
import { exploreSamples } from './input/explore/samples.ts';
import { gestureSamples } from './input/gesture/samples.ts';
import { holdSamples } from './input/hold/samples.ts';
import { scanSamples } from './input/scan/samples.ts';
import { attractSamples } from './kiosk/attract/samples.ts';
import { bootSamples } from './kiosk/boot/samples.ts';
import { heartbeatSamples } from './kiosk/heartbeat/samples.ts';
import { invitationSamples } from './kiosk/invitation/samples.ts';
import { kioskSamples } from './kiosk/samples.ts';
import { speechSamples } from './kiosk/speech/samples.ts';
import { staffSamples } from './kiosk/staff/samples.ts';
import { voicesSamples } from './kiosk/staff/voices/samples.ts';
import { updatesSamples } from './kiosk/updates/samples.ts';
import { usageSamples } from './kiosk/usage/samples.ts';
import { backlightSamples } from './launcher/backlight/samples.ts';
import { launcherSamples } from './launcher/samples.ts';
import { matchSamples } from './match/samples.ts';
import { seatSamples } from './match/seat/samples.ts';
import { refreshSamples } from './refresh/samples.ts';
import { broadcastSamples } from './remote/broadcast/samples.ts';
import { followerSamples } from './remote/follower/samples.ts';
import { retentionSamples } from './retention/samples.ts';
import { leaderboardSamples } from './scores/leaderboard/samples.ts';
import { placingSamples } from './scores/placing/samples.ts';
import { uploadSamples } from './scores/upload/samples.ts';
import { wallSamples } from './scores/wall/samples.ts';

/** By machine id. */
export const allSamples = {
  alerts: alertsSamples,
  attract: attractSamples,
  backlight: backlightSamples,
  boot: bootSamples,
  broadcast: broadcastSamples,
  cell: cellSamples,
  errand: errandSamples,
  explore: exploreSamples,
  follower: followerSamples,
  gesture: gestureSamples,
  heartbeat: heartbeatSamples,
  hint: hintSamples,
  hold: holdSamples,
  invitation: invitationSamples,
  kiosk: kioskSamples,
  launcher: launcherSamples,
  leaderboard: leaderboardSamples,
  lesson: lessonSamples,
  match: matchSamples,
  'memory-grid': memoryGridSamples,
  'memory-grid-race': memoryGridRaceSamples,
  minesweeper: minesweeperSamples,
  'minesweeper-race': minesweeperRaceSamples,
  placing: placingSamples,
  refresh: refreshSamples,
  replay: replaySamples,
  retention: retentionSamples,
  scan: scanSamples,
  seat: seatSamples,
  speech: speechSamples,
  staff: staffSamples,
  updates: updatesSamples,
  upload: uploadSamples,
  usage: usageSamples,
  voices: voicesSamples,
  wall: wallSamples,
};
