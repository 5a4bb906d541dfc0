// Desktop and phone apps: what they need, and what Sayso cannot do in them.
const BROWSER_ONLY = {
  downloads: "downloads",
  tabs: "browser tabs",
  address: "an address",
  selectors: "CSS selectors",
  dropdown: "a native dropdown",
  focus: "the keyboard's focus",
  slider: "a slider's handle",
  goto: "an address to go to",
  upload: "a page's file field",
  window: "a browser's window",
  back: "a browser's back button",
  forward: "a browser's forward button",
  reload: "a browser's reload button",
};
export type BrowserOnly = keyof typeof BROWSER_ONLY;

export const DEVICES = {
  "device.notStarted": (program: string, code: string) =>
    `${program} cannot be started (${code}). Correct the app's "command" in the config.`,
  "device.killed": (signalCode: string) => `was ended by ${signalCode}.`,
  "device.exited": (code: string) => `exited with code ${code}.`,
  "device.mayHaveCrashed": (words: string) => `The app ${words} It may have crashed, so its screen proves nothing.`,
  "device.alreadyRunning": (name: string) =>
    `${name} is already running. Close it, so that the test gets a fresh one and leaves yours alone.`,
  "device.noWindow": (seconds: string, cause: string) => `showed no window within ${seconds} s. ${cause}`,
  "device.windowless": "the wait for the app's window",
  "device.outOfView": "Sayso could not bring the target into view. Scroll to it first.",
  "device.hugeApp": (mostWidgets: string) => `The app has over ${mostWidgets} widgets, which is more than Sayso reads.`,
  "device.maybeLocked": (bundle: string, seconds: string) =>
    `${bundle} showed no window within ${seconds} s. Is the device unlocked?`,
  "device.answered": (said: string) => `The device answered: ${said}`,
  "device.underPrompt": "the system's prompt over the app",
  "device.underKeyboard": "the keyboard's time over the app",
  "device.noHover": "A finger cannot hover. Tap it, or leave this step out.",
  "device.noKey": (key: string) => `Sayso cannot press ${key} on this phone.`,
  "device.appiumLate": (host: string, seconds: string) =>
    `Appium at ${host} gave no answer within ${seconds} s. Its log may say why.`,
  "device.appiumGone": (host: string, cause: string) =>
    `Appium at ${host} does not answer (${cause}). Start it with: appium`,
  "device.notAppium": (host: string, status: string) =>
    `${host} answers with status ${status}, and not as Appium does.`,
  "device.lacks": (what: string, noun: string) =>
    `This step needs ${BROWSER_ONLY[what as BrowserOnly]}, which Sayso does not have in ${noun}.`,
  "device.noHeldKey": "Sayso holds a key down only in a browser.",
  "device.unreadPassword": "Sayso cannot add to a password that it cannot read. Enter the whole of it.",
  "device.noDisplay":
    "There is no display. Install xvfb, dbus and at-spi2-core, and begin the command with: xvfb-run -a dbus-run-session",
  "device.noAppium": (host: string, needs: string, driver: string) =>
    `Appium at ${host} does not answer. ${needs}To start it: npm install -g appium && appium driver install ${driver} && appium`,
  "device.desktop": "a desktop app",
  "device.aboutDesktop": "Desktop apps, through the accessibility API",
  "device.android": "an Android app",
  "device.aboutAndroid": "Android apps, through an Appium server with the UiAutomator2 driver",
  "device.ios": "an iOS app",
  "device.aboutIos": "iOS apps, through an Appium server with the XCUITest driver",
  "device.needsMac": 'It must run on a Mac with Xcode, named as "server". ',
  "device.harmony": "a HarmonyOS app",
  "device.aboutHarmony": "HarmonyOS apps, through hdc",
  "device.needsHdc": "It needs hdc on the PATH, from the HarmonyOS SDK's toolchains folder.",
  "device.appEnded": (how: string) => `The app ${how}`,
  "device.program": (program: string, how: string) => `${program} ${how}`,
  "device.notOnScreen": (other: string) =>
    `The app is not on the screen${other && `, and ${other} is`}. It may have crashed, or been left.`,
  "device.hdcFailed": (code: string, said: string) => `hdc failed (${code}). ${said}`.trim(),
};
