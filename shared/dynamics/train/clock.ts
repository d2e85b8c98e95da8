export const STEPS_PER_SECOND = 60;
export const STEP_S = 1 / STEPS_PER_SECOND;
