<span>
  <svg viewBox="0 0 22 22" aria-hidden="true">
    <rect width="10" height="10" rx="2.5" fill="var(--lit)" />
    <rect x="12" width="10" height="10" rx="2.5" fill="var(--cover)" />
    <rect y="12" width="10" height="10" rx="2.5" fill="var(--cover)" />
    <rect x="12" y="12" width="10" height="10" rx="2.5" fill="var(--correct)" />
  </svg>
  Gridlight
</span>

<style>
  span {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }

  svg {
    width: 1em;
  }
</style>
