// How well a speed suits a piece of track. Its bank and its radii tell the speed that it was drawn for.
import { Vector3 } from 'three';
import type { Train } from '../../../dynamics';
import { Coasting, type Incline, seatForce, trainSpanM } from '../../../dynamics';
import { Frame, frameAt, UP } from '../../../geometry';

/** A force that is its resting value, plus its gain times v². */
interface ForceAtSpeed {
  restingG: Vector3;
  gainG: Vector3;
}

/** With the middle of the train at one place. */
export interface Sample {
  /** Along the rails, from the train's weight alone. */
  pullMps2: number;
  rate: Vector3;
  /** The world's up, on the track's axes. */
  skyward: Vector3;
  middle: ForceAtSpeed;
  front: ForceAtSpeed;
  back: ForceAtSpeed;
}

export function samplesOf(incline: Incline, train: Train, startM: number, stepM: number, count: number): Sample[] {
  const coasting = new Coasting(incline, { ...train, friction: 0, dragPerM: 0 });
  const heart = new Vector3(0, train.heartlineM, 0);
  const halfM = trainSpanM(train) / 2;
  const frame = new Frame();
  const forceAt = (distanceM: number): ForceAtSpeed => {
    const restingG = seatForce(frameAt(incline.bones, distanceM, frame), 0, 0, heart, new Vector3());
    return { restingG, gainG: seatForce(frame, 1, 0, heart, new Vector3()).sub(restingG) };
  };
  return Array.from({ length: count }, (_, index) => {
    const middleM = startM + index * stepM;
    const [front, back, middle] = [middleM + halfM, middleM - halfM, middleM].map(forceAt);
    return {
      pullMps2: coasting.accelerationAt(middleM + halfM, 0, 1, 0),
      rate: frame.rate.clone(),
      skyward: UP.clone().applyQuaternion(frame.orientation.clone().conjugate()),
      middle,
      front,
      back,
    };
  });
}

/** Turns are banked to leave about this much sideways force. Few throw riders inwards, or outwards past `rare`. */
const LATERAL_G = { outwards: 0.3, inwards: 0.2, rare: 0.9 };
const RARE_PER_G = 3;
/** What a rider at rest feels sideways on a bank of 5°. */
const SLIGHT_BANK_G = 0.09;
const FLAT_TURN_WEIGHT = 0.1;
/** A hill's crest is drawn to leave riders nearly weightless. */
const CREST_G = { usual: 0.2, spread: 1 };
/** A crest is straight if it bends sideways by less than this share of its bend downwards. */
const STRAIGHT_CREST_SHARE = 0.3;
/** Few rides pass these for long. */
const MOST_G = { lateral: 1.8, pressed: 4.5, lifted: -1.2, hanging: -0.3 };
/** The cost of each g past those, against a cost of about 1 for a turn that is badly banked. */
const EXCESS_PER_G = 20;
/** A bend that gives less than this at 20 m/s is too slight to have been drawn for any force. */
const SLIGHT_GAIN_G = 0.5 / 20 ** 2;

/** Grows like a square near 0, and then only slowly, so that one odd turn cannot outvote the rest. */
const robustPenalty = (deviations: number): number => 0.5 * Math.log1p(deviations * deviations);

function excessG({ restingG, gainG }: ForceAtSpeed, squaredMps: number): number {
  const verticalG = restingG.y + gainG.y * squaredMps;
  const leastG = restingG.y < 0 && gainG.y > SLIGHT_GAIN_G ? MOST_G.hanging : MOST_G.lifted;
  const sidewaysG = Math.abs(restingG.x + gainG.x * squaredMps) - MOST_G.lateral;
  return Math.max(0, sidewaysG, verticalG - MOST_G.pressed, leastG - verticalG);
}

/** How unlikely it is that the track here was drawn for a speed whose square is `squaredMps`. At best, 0. */
export function misfitOf({ middle, front, back }: Sample, squaredMps: number, isBanked: boolean): number {
  const { restingG, gainG } = middle;
  const lateralG = restingG.x + gainG.x * squaredMps;
  const verticalG = restingG.y + gainG.y * squaredMps;
  const isCrest = gainG.y < -SLIGHT_GAIN_G && restingG.y > 0;
  const ofCrest = isCrest ? robustPenalty((verticalG - CREST_G.usual) / CREST_G.spread) : 0;
  if (!isBanked) {
    // The bank is yet to be found, so only a crest that does not turn says how hard it lifts.
    const isStraight = Math.abs(gainG.x) < STRAIGHT_CREST_SHARE * Math.abs(gainG.y);
    const pressedG = Math.max(0, Math.hypot(lateralG, verticalG) - MOST_G.pressed);
    return (isStraight ? ofCrest : 0) + EXCESS_PER_G * pressedG;
  }
  const worstG = Math.max(excessG(middle, squaredMps), excessG(front, squaredMps), excessG(back, squaredMps));
  // A turn that nobody has banked may be taken at any speed that riders can bear.
  const turnWeight = Math.abs(restingG.x) > SLIGHT_BANK_G ? 1 : FLAT_TURN_WEIGHT;
  const usualG = lateralG * restingG.x > 0 ? LATERAL_G.inwards : LATERAL_G.outwards;
  const ofTurn = robustPenalty(lateralG / usualG) + RARE_PER_G * Math.max(0, Math.abs(lateralG) - LATERAL_G.rare);
  return turnWeight * ofTurn + ofCrest + EXCESS_PER_G * worstG;
}
