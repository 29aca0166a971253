import type { BrowserContextOptions } from "playwright-core";
import type { Device, Traits } from "@/lib/domain/cast";

const SCREENS: Record<Device, { width: number; height: number }> = {
  desktop: { width: 1280, height: 800 },
  tablet: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 },
};

/** Zoom is what a browser makes of it: fewer CSS pixels on the same screen, each drawn larger. */
export function contextOptions({ device, zoom, locale, timeZone, colorScheme }: Traits): BrowserContextOptions {
  const scale = zoom / 100;
  const { width, height } = SCREENS[device];
  return {
    viewport: { width: Math.round(width / scale), height: Math.round(height / scale) },
    deviceScaleFactor: scale,
    isMobile: device !== "desktop",
    hasTouch: device !== "desktop",
    locale,
    timezoneId: timeZone,
    colorScheme,
  };
}
