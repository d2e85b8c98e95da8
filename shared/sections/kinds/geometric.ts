import { type Jet, type Profile, sumOfProfiles, toDegrees, unwrapAngle } from '../../core';
import { type AttitudeProfiles, attitudeAlong, Frame, orientAlong, skywardOn, UP } from '../../geometry';
import { Curve, type CurveStart } from '../curves/curve';
import { keyframe, rateCurveField } from '../curves/keyframes';
import { integrate, stateOnEntering, type TurnLaw } from '../integration/integrate';
import { trajectoryShape } from '../integration/trajectoryShape';
import { shapeFromAngles } from '../tracing/shape';
import { CURVE_SECTION_FIELDS, checkedExtent, levellingRoll, rollRateField } from './curveFields';
import { defineSection, type Entry, speedProfileOf } from './sectionKind';

type Starts = Record<'pitchRate' | 'yawRate' | 'rollRate', CurveStart>;

/** Slopes need no matching here: the builder blends every shape with the slopes that it inherits. */
function incomingRates({ frame, attitude }: Entry, metresPerUnit: number): Starts {
  const startOf = (ratePerM: number): CurveStart => ({ value: toDegrees(ratePerM) * metresPerUnit, slope: 0 });
  // Turning while climbing twists the track, and leaves its bank as it is.
  const bankRatePerM = frame.rate.z + Math.sin(attitude.pitchRad) * attitude.headingRatePerM;
  return {
    pitchRate: startOf(attitude.pitchRatePerM),
    yawRate: startOf(attitude.headingRatePerM),
    rollRate: startOf(bankRatePerM),
  };
}

/** Past the vertical, a track is upright at half a turn of bank. */
function levelled(bank: Profile, exitPitch: Jet, extent: number, percent: number): Profile {
  const exit = bank(extent);
  const levelRad = unwrapAngle(Math.cos(exitPitch.value) < -1e-9 ? Math.PI : 0, exit.value);
  return sumOfProfiles(bank, levellingRoll(extent, percent, levelRad - exit.value, exit.rate));
}

/** For angles over time, which turn at Ω a second: where the heartline's speed is u, the rails' is (h·Ωz, 0, u − h·Ωx). */
function angleLaw(profiles: AttitudeProfiles, heartlineM: number): TurnLaw {
  const frame = new Frame();
  const sidewaysMps = (): number => heartlineM * frame.rate.z;
  return {
    skywardAt(timeS, speedMps, out) {
      orientAlong(profiles, timeS, frame);
      return skywardOn(frame.orientation, out).applyAxisAngle(UP, -Math.asin(sidewaysMps() / speedMps));
    },
    turn({ speedMps }, rate) {
      const lineMps = heartlineM * frame.rate.x + Math.sqrt(speedMps ** 2 - sidewaysMps() ** 2);
      rate.copy(frame.rate).divideScalar(lineMps);
      return lineMps;
    },
  };
}

export const geometric = defineSection({
  label: 'Geometric section',
  fields: {
    ...CURVE_SECTION_FIELDS,
    pitchRate: rateCurveField({ label: 'Pitch rate', hint: 'Against the horizon. Positive pulls up.' }, [
      keyframe(1, 0),
    ]),
    yawRate: rateCurveField({ label: 'Yaw rate', hint: 'Of the heading. Positive turns right.', isSigned: true }, [
      keyframe(1, 0),
    ]),
    rollRate: rollRateField,
  },
  speedRow: ({ over, row }) => (over === 'time' ? row : null),
  shape(values, entry) {
    const { over } = values;
    const { frame, attitude, heartlineM = 0 } = entry;
    const extent = checkedExtent(over, [values.pitchRate, values.yawRate, values.rollRate]);
    const speedProfile = over === 'time' ? speedProfileOf(entry) : null;
    const railPerLine = Math.hypot(heartlineM * frame.rate.z, 1 - heartlineM * frame.rate.x);
    const starts = incomingRates(entry, speedProfile ? stateOnEntering(frame, speedProfile).speedMps / railPerLine : 1);
    const angle = (name: keyof Starts, startRad: number): Profile => {
      const curve = new Curve(values[name], starts[name], over);
      return (at) => curve.angleAt(at, startRad);
    };
    const [pitch, bank] = [angle('pitchRate', attitude.pitchRad), angle('rollRate', attitude.bankRad)];
    const profiles = {
      heading: angle('yawRate', attitude.headingRad),
      pitch,
      bank: values.endsLevel ? levelled(bank, pitch(extent), extent, values.levellingPercent) : bank,
    };
    if (!speedProfile)
      return { ...shapeFromAngles(extent, profiles), curves: { starts, places: [0, extent], distancesM: [0, extent] } };

    const range = { start: frame.orientation, over, extent, untilM: entry.wantedM };
    const trajectory = integrate(angleLaw(profiles, heartlineM), speedProfile, range);
    const shape = trajectoryShape(trajectory, range, starts);
    const exit = trajectory.point(-1);
    const exitAttitude = attitudeAlong(profiles, exit.at);
    exitAttitude.headingRatePerM /= exit.lineMps;
    exitAttitude.pitchRatePerM /= exit.lineMps;
    return { ...shape, exitAttitude };
  },
});
