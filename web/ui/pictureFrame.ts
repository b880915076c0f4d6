/** The page's side of being opened, in a frame, for a picture on a lesson's slides. */
import { isWorking } from '../core/workers/activity.ts';

/** Sent to the frame's element before the first render. Its detail is `isWorking`. */
export const PAGE_STARTING = 'chacha-lab-starting';

let isClaimed = false;

/** The exporter claims the page by cancelling the event, and then cuts it off from the user's storage. */
export function offerToExporter(): void {
  const event = new CustomEvent(PAGE_STARTING, { detail: isWorking, cancelable: true });
  isClaimed = window.frameElement?.dispatchEvent(event) === false;
}

export function isPictureFrame(): boolean {
  return isClaimed;
}
