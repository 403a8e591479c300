import { ScreenSize } from '../../draw/sizes.ts';
import type { Host } from '../game.ts';

/** Whether a label has room for only a tap or a hold, and not both: in Large text, and in a square screen's bars. */
export const hasShortLabels = ({ screen, settings }: Host): boolean =>
  settings.largeText || (screen.size === ScreenSize.Square && screen.width === screen.fullWidth);
