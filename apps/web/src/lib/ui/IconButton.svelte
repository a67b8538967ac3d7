<script lang="ts">
  import Icon, { type IconName } from './Icon.svelte';

  interface Props {
    icon: IconName;
    label: string;
    /** Whether it lies in its panel's corner. */
    corner?: boolean;
    /** Looks disabled, but keeps the keyboard's focus. */
    spent?: boolean;
    onclick: () => void;
  }

  let { icon, label, corner, spent, onclick }: Props = $props();
</script>

<button class={['button icon', { corner }]} aria-label={label} title={label} aria-disabled={spent} {onclick}>
  <Icon name={icon} />
</button>
