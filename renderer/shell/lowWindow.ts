/** Whether the window opened too low for every pane to start at its usual size. */
export const IS_LOW_WINDOW = window.innerHeight < 740;
