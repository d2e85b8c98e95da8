// In a drag, new track has the right of way over the inspector and the charts, which would keep it from being shown.

/** Track that takes longer than this to build is not waited for, or the charts would fall behind. */
const LONGEST_WAIT_MS = 20;

let trackOnItsWay: Promise<unknown> | null = null;

export async function withRightOfWay<Reply>(request: Promise<Reply>): Promise<Reply> {
  trackOnItsWay = request;
  try {
    return await request;
  } finally {
    trackOnItsWay = null;
  }
}

/** Resolves once any track that is on its way has come, and has had a task of its own to be shown in. */
export async function giveWayToTrack(): Promise<void> {
  const track = trackOnItsWay;
  if (!track) return;
  await new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    const afterThisTask = (): unknown => setTimeout(resolve);
    track.then(afterThisTask, afterThisTask);
  });
}
