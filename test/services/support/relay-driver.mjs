// An Appium driver with UiAutomator2's own capabilities and scripts, whose device is the stand-in at `appium:standIn`.
// So the real server routes and validates every request, and wraps every reply.
import driver from "appium/driver.js";
import { AndroidUiautomator2Driver } from "appium-uiautomator2-driver";

export class RelayDriver extends driver.BaseDriver {
  static executeMethodMap = AndroidUiautomator2Driver.executeMethodMap;

  constructor(...args) {
    super(...args);
    const { desiredCapConstraints, locatorStrategies } = new AndroidUiautomator2Driver();
    this.desiredCapConstraints = { ...desiredCapConstraints, standIn: { isString: true } };
    this.locatorStrategies = locatorStrategies;
  }

  async relay(path, body = {}, method = "POST") {
    const response = await fetch(`${this.caps.standIn}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }

  async createSession(...args) {
    const started = await super.createSession(...args);
    await this.relay("", { capabilities: { alwaysMatch: this.caps } });
    return started;
  }

  async deleteSession() {
    await this.relay("/1", {}, "DELETE");
    await super.deleteSession();
  }

  updateSettings = (settings) => this.relay("/1/appium/settings", { settings });
  getPageSource = () => this.relay("/1/source");
  getScreenshot = () => this.relay("/1/screenshot");
  performActions = (actions) => this.relay("/1/actions", { actions });
  back = () => this.relay("/1/back");
  findElOrEls = (using, value) => this.relay("/1/elements", { using, value });
  getElementRect = (id) => this.relay(`/1/element/${id}/rect`);
  click = (id) => this.relay(`/1/element/${id}/click`);
  clear = (id) => this.relay(`/1/element/${id}/clear`);
  setValue = (text, id) => this.relay(`/1/element/${id}/value`, { text });
  execute = (script, args) => this.executeMethod(script, args);
  isKeyboardShown = () => this.relay("/1/keyboard");
  hideKeyboard = () => this.relay("/1/hide");
  mobilePressKey = (keycode) => this.relay("/1/key", { keycode });
}
