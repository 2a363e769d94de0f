/** Live staff pages, as docs/staff.md and docs/desk.md tell them. */
export const rules = {
  effects: ['announce'],

  observe: ({ children, context, tags }) => ({
    isReading: 'read' in children,
    isStale: tags.has('stale'),
    subject: context.subject,
    answer: context.answer,
  }),

  start({ subject, refreshMs }, { says, wait }) {
    const seen = { isReading: true, isStale: false, subject, answer: undefined };
    const go = (isReading, news = {}) => {
      Object.assign(seen, { isReading }, news);
      wait(isReading ? 20_000 : refreshMs);
    };

    const steps = {
      'ask about usage': () => go(true, { subject: 'usage', isStale: false }),
      'reading succeeds'({ output: answer }) {
        go(false, { answer, isStale: false });
        says.push({ type: 'announce', answer });
      },
      'reading fails': () => go(false, { isStale: true }),
    };
    wait(20_000);
    return {
      view: () => seen,
      steps,
      timeUp: () => (seen.isReading ? go(false, { isStale: true }) : go(true)),
    };
  },
};
