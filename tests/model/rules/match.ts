/** A match, as docs/matches.md tells it. */
import { seated } from '../../../machines/match/context.ts';
import { pointsOf, tallyOf, winners } from '../../../machines/match/standings.ts';

const nameOf = (value) => (typeof value === 'string' ? value : nameOf(Object.values(value)[0]));

export const rules = {
  hear: ({ to, type, cue, pan }) =>
    [to, type, cue, pan].filter((one) => one !== undefined).join(' '),

  observe({ value, context }) {
    const phase = nameOf(value);
    const isOver = phase === 'celebrating' || phase === 'podium';
    if (phase === 'closed') return { phase };
    return {
      phase,
      players: seated(context).map((player) => ({
        seat: player.seat,
        points: pointsOf(context, player),
        wins: isOver ? tallyOf(context, player) : player.wins,
      })),
      winners: isOver ? winners(context).map(({ seat }) => seat) : [],
    };
  },

  start({ options: { race, seats, isSeated } }, { says, wait }) {
    const all = [...Array(seats).keys()];
    let [phase, pausedIn, time, round, dueAt] = ['waiting', undefined, 0, 0, 0];
    let pans = all.map(() => 0);
    const newPlayer = (seat, joinedAt) => ({ seat, joinedAt, points: 0, wins: 0 });
    let players = isSeated ? all.map((seat) => newPlayer(seat, -1)) : [];
    /** When this round was first solved, who is still at it, and when the last of the others stopped. */
    let [firstAt, racing, stoppedAt, closesAt] = [undefined, [], 0, 0];
    let [won, touchedAt] = [[], -Infinity];

    const isIn = (...phases) => phases.includes(pausedIn ?? phase);
    const at = (seat) => players.find((player) => player.seat === seat);
    const tell = (type, to = all) => to.forEach((seat) => says.push(`seat ${seat} ${type}`));
    const enter = (next, due) => {
      [phase, pausedIn, dueAt] = [next, undefined, due];
      wait(due === undefined ? null : Math.max(due - time, 0));
    };
    const countdown = () => time + (players.length === pans.length ? 5000 : 8000);
    const lineUp = () => players.filter(({ joinedAt }) => joinedAt < time);

    function deal() {
      [racing, firstAt, stoppedAt, closesAt] = [lineUp(), undefined, 0, time + 16_000];
      for (const player of racing) player.hasPlayed = true;
      tell(
        'round',
        racing.map(({ seat }) => seat),
      );
      enter('round', closesAt);
    }
    function close(closedAt) {
      closesAt = Math.min(closesAt, closedAt);
      tell('close');
      const isLast = round === race.rounds - 1;
      enter(isLast ? 'celebrating' : 'rest', closesAt + 2000);
      if (isLast) says.push('finish');
      if (isLast) rank(players.filter(({ hasPlayed }) => hasPlayed));
    }
    function rank(finishers) {
      const best = Math.max(...finishers.map(({ points }) => points));
      won = Object.assign(
        finishers.filter(({ points }) => points === best),
        { finishers },
      );
    }
    /** What follows by itself. */
    function settle() {
      if (phase === 'waiting' && players.length >= 2) enter('counting', countdown());
      if (isIn('counting') && players.length < 2) {
        if (pausedIn) tell('resume');
        enter('waiting');
      }
      if (phase === 'round' && race.endsWithFirst && firstAt !== undefined) close(firstAt);
      if (phase === 'round' && racing.length === 0) close(stoppedAt);
      if (isIn('round', 'rest', 'celebrating', 'podium') && lineUp().length === 0) enter('closed');
    }
    function stop(player, when) {
      if (racing.includes(player)) stoppedAt = when;
      racing = racing.filter((other) => other !== player);
    }
    function warn(when) {
      for (const player of players.filter(({ isQuiet }) => isQuiet && when - touchedAt < 30_000)) {
        player.isQuiet = false;
        tell('warn', [player.seat]);
      }
    }
    function nextMatch() {
      players = players.map((player) => ({
        ...newPlayer(player.seat, player.joinedAt),
        wins: player.wins + Number(won.includes(player)),
      }));
      [round, won] = [0, []];
    }

    const events = {
      'seat.joined'(event) {
        players.push(newPlayer(event.seat, event.at));
        if (phase === 'counting') enter('counting', Math.min(dueAt, countdown()));
      },
      'seat.left'(event) {
        const player = at(event.seat);
        stop(player, event.at);
        players = players.filter((other) => other !== player);
        if (won.finishers && event.at <= closesAt)
          rank(won.finishers.filter((one) => one !== player));
      },
      'seat.scored'(event) {
        const player = at(event.seat);
        if (event.outcome === 'solved') firstAt ??= event.at;
        player.points +=
          event.points + (event.outcome === 'solved' && event.at === firstAt ? 20 : 0);
        stop(player, event.at);
      },
      'seat.cue': ({ seat, cue }) => says.push(`cue ${cue} ${pans[seat]}`),
      'seat.touched': (event) => ((touchedAt = event.at), warn(event.at)),
      'seat.quiet': (event) => ((at(event.seat).isQuiet = true), warn(event.at)),
      pause() {
        if (pausedIn || !isIn('counting', 'round', 'rest')) return;
        [pausedIn, phase] = [phase, 'paused'];
        wait(null);
        tell('pause');
      },
      resume: () => pausedIn && (tell('resume'), enter(pausedIn, dueAt)),
      rematch: () => phase === 'podium' && (nextMatch(), enter('counting', time + 3000)),
      room(event) {
        pans = event.pans.length < 2 ? [] : event.pans;
        if (pans.length === 0) {
          tell('resume');
          enter('cramped');
        } else if (phase === 'cramped') {
          nextMatch();
          enter('waiting');
        }
        tell('leave', all.slice(pans.length));
      },
      pace() {},
      quit: () => enter('closed'),
    };

    const timeUps = {
      counting: () => (says.push('start'), deal()),
      round: () => close(closesAt),
      rest: () => (round++, deal()),
      celebrating() {
        tell('clear');
        says.push(`cue win ${won.length === 1 ? (pans[won[0].seat] ?? 0) : 0}`);
        enter('podium');
      },
    };

    if (isSeated) deal();
    return {
      view: () =>
        phase === 'closed'
          ? { phase }
          : {
              phase,
              players: players.map((player) => ({
                seat: player.seat,
                points: player.points,
                wins: player.wins + Number(won.includes(player)),
              })),
              winners: won.map(({ seat }) => seat),
            },
      steps: Object.fromEntries(
        Object.entries(events).map(([type, hear]) => [type, (event) => (hear(event), settle())]),
      ),
      elapse: (ms) => pausedIn || (time += ms),
      timeUp: () => (timeUps[phase](), settle()),
    };
  },
};
