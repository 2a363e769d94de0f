/** A component that is fetched when it is first wanted. It stays undefined if none comes. */
export function fetched<View>(fetch: () => Promise<{ default: View } | undefined>): {
  readonly current: View | undefined;
} {
  let view: View | undefined = $state.raw();
  let fetching: Promise<unknown> | undefined;
  return {
    get current() {
      fetching ??= fetch().then((module) => (view = module?.default));
      return view;
    },
  };
}
