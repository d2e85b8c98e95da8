// The props that the review's small charts share.
export const CHART = { responsive: true, width: '100%', margin: { top: 6, right: 14, bottom: 0, left: 0 } } as const;
const TICK = { fill: 'var(--text-muted)', fontSize: 10.5 };
export const AXIS = { type: 'number', axisLine: false, tickLine: false, tickSize: 2, interval: 0, tick: TICK } as const;
export const STILL = { isAnimationActive: false, dot: false, activeDot: false } as const;
export const MARK = { r: 3.5, fill: 'var(--text)', stroke: 'var(--panel)' };
