// What the user asks of an exploration. The same controls, step for step, give the same state.
import { Euler, Quaternion } from 'three';
import { z } from 'zod';

const ACTIONS = ['jump', 'board', 'drive', 'sail', 'dock', 'tether', 'untie', 'throw', 'restart'] as const;
export type Action = (typeof ACTIONS)[number];

const lever = z.number().min(-1).max(1);

export const controlsSchema = z.object({
  ahead: lever,
  right: lever,
  isRunning: z.boolean(),
  /** Where the head points, against the body. */
  look: z.object({ rightRad: z.number(), upRad: z.number() }),
  /** Each is done once, in the first of the steps that it is sent with. */
  actions: z.array(z.literal(ACTIONS)).max(20),
});

export type Controls = z.infer<typeof controlsSchema>;
export type Look = Controls['look'];

export const IDLE: Controls = { ahead: 0, right: 0, isRunning: false, look: { rightRad: 0, upRad: 0 }, actions: [] };

/** The head's turn, on axes whose z is forward. */
export const turnOf = ({ rightRad, upRad }: Look): Quaternion =>
  new Quaternion().setFromEuler(new Euler(-upRad, -rightRad, 0, 'YXZ'));
