/**
 * Tiles and worded buttons, and icons that add or remove. Other icons step, zoom or undo, and are meant to be repeated.
 */
const ACTING_ONCE = 'button:is(.tile, .button, [data-acts-once=true])';

function dropRepeat(click: MouseEvent): void {
  if (click.detail < 2 || !(click.target instanceof Element) || !click.target.closest(ACTING_ONCE)) return;
  click.preventDefault();
  click.stopPropagation();
}

/** A double click presses a button once, and does not go on to one that has taken its place. */
export function startIgnoringRepeatClicks(): void {
  window.addEventListener('click', dropRepeat, { capture: true });
}
