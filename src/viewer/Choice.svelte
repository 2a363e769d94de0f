<!-- @component A row of buttons, one of which is chosen. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly (readonly [text: string, value: Value])[];
    chosen: Value;
    onchoose: (value: Value) => void;
  }

  const { label, options, chosen, onchoose }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as [text, value] (text)}
    <button
      type="button"
      class="tool"
      aria-pressed={value === chosen}
      onclick={() => {
        onchoose(value);
      }}
    >
      {text}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
