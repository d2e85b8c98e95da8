import { z } from 'zod';
import { persistedStore } from '../../kit/persistedStore';

export interface PictureSize {
  width: number;
  height: number;
}

export const SIZES = {
  small: { width: 640, height: 360, label: 'Small' },
  hd: { width: 1280, height: 720, label: 'HD' },
  fullHd: { width: 1920, height: 1080, label: 'Full HD' },
  quadHd: { width: 2560, height: 1440, label: 'Quad HD' },
  ultraHd: { width: 3840, height: 2160, label: '4K' },
  square: { width: 1080, height: 1080, label: 'Square' },
  upright: { width: 1080, height: 1920, label: 'Upright' },
};
export type SizeName = keyof typeof SIZES;

export const FRAME_RATES = [24, 30, 60] as const;

const size = z.literal(Object.keys(SIZES) as SizeName[]);

const schema = z.object({
  stillSize: size.catch('fullHd'),
  videoSize: size.catch('hd'),
  framesPerS: z.literal(FRAME_RATES).catch(30),
  format: z.literal(['mp4', 'webm']).catch('mp4'),
  hasSound: z.boolean().catch(true),
  hasHud: z.boolean().catch(true),
});

export type CaptureSettings = z.infer<typeof schema>;

export const useCaptureSettings = persistedStore('capture', schema);
