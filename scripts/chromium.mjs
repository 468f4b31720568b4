import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** The Chromium named in AFFRAY_CHROMIUM, else one on PATH, else undefined, which leaves it to Playwright. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (
    process.env.AFFRAY_CHROMIUM || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
};
