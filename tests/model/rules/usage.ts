/** What counts as a visit, a game and play, as docs/staff.md tells it. */
export const rules = {
  effects: ['count', 'countDetails', 'storeVisit'],

  hear: (said) => said.due ?? said,

  observe: (snapshot) => ({
    who: snapshot.matches('staff') ? 'staff' : snapshot.matches('visit') ? 'visitor' : 'nobody',
  }),

  start(_, { says, wait, left }) {
    let [now, who, isNewPage] = [0, 'nobody', true];
    /** `visitor` is known from a touch, or from before a reload. `game` is the one that is open. */
    let visitor, game, isCounted, storedTouch;

    const add = (usage, at = now) => says.push(at < now ? { ...usage, agoMs: now - at } : usage);
    const store = (visit) => says.push({ type: 'storeVisit', visit });
    const addVisit = () => {
      if (visitor && !isCounted) add({ visits: 1 }, visitor.came);
      isCounted = true;
    };
    const addPlay = () => {
      if (!game) return;
      addVisit();
      if (game.begun > 0) add({ games: game.begun });
      if (visitor.touched > game.from)
        add({ playMs: visitor.touched - game.from }, visitor.touched);
      const details = {
        ...(game.begun && { begun: game.begun }),
        ...(game.isFinished && { finished: 1 }),
        ...(game.begun && game.isMatch && { matches: game.begun }),
      };
      if (Object.keys(details).length > 0) add({ details });
      Object.assign(game, {
        begun: 0,
        isFinished: false,
        from: Math.max(game.from, visitor.touched),
      });
    };
    const count = () => {
      if (who !== 'visitor') return;
      wait(null, 'count');
      addPlay();
      storedTouch = visitor.touched;
      const stayedMs = visitor.touched - visitor.came;
      store({
        isCounted: Boolean(isCounted),
        agoMs: now - storedTouch,
        ...(stayedMs && { stayedMs }),
      });
    };
    const stopWaiting = () => {
      isNewPage = false;
      wait(null, 'return');
    };
    const forget = (next) => {
      stopWaiting();
      wait(null, 'count');
      [who, visitor, game, isCounted] = [next, undefined, undefined, false];
      store(null);
    };
    const leave = ({ language } = {}) => {
      addVisit();
      if (visitor) {
        const seconds = Math.min((visitor.touched - visitor.came) / 1000, 3600);
        const rounded = seconds > 300 ? 30 * Math.round(seconds / 30) : 5 * Math.round(seconds / 5);
        const details = {
          [`stay ${rounded}`]: 1,
          ...(language && { [`language ${language}`]: 1 }),
        };
        add({ details }, visitor.touched);
      }
      forget('nobody');
    };

    const steps = {
      recall({ visit, waitMs }) {
        if (!isNewPage) return;
        isNewPage = false;
        visitor = { came: now - visit.agoMs, touched: now - visit.agoMs };
        isCounted = visit.isCounted;
        if (visit.agoMs < waitMs) wait(waitMs - visit.agoMs, 'return');
        else leave();
      },
      touch() {
        if (who === 'staff') return;
        stopWaiting();
        visitor = { came: visitor?.came ?? now, touched: now };
        if (who === 'visitor')
          return wait(left('count') ?? Math.max(storedTouch + 15_000 - now, 0), 'count');
        who = 'visitor';
        count();
      },
      'game.open'({ isResumed, isUnderWay, isMatch }) {
        if (who === 'staff') return;
        stopWaiting();
        isCounted ||= isResumed;
        const from = isResumed && visitor ? visitor.touched : now;
        game = { from, isUnderWay, isMatch, begun: isUnderWay && !isResumed ? 1 : 0 };
        count();
      },
      'game.start'() {
        if (who === 'staff') return;
        Object.assign(game, { isUnderWay: true, begun: game.begun + 1 });
        count();
      },
      'game.result'({ isFinished }) {
        if (who !== 'visitor') return;
        if (!game.isUnderWay) game.begun++;
        Object.assign(game, { isUnderWay: false, isFinished });
        count();
      },
      'game.close'() {
        if (who === 'visitor') addPlay();
        game = undefined;
        count();
      },
      'page.hidden': () => left('count') !== null && count(),
      staff: () => forget('staff'),
      leave,
    };

    return {
      view: () => ({ who }),
      steps,
      elapse: (ms) => (now += ms),
      timeUp: (name) => (name === 'count' ? count() : leave()),
    };
  },
};
