import { LOGIN_BUTTON } from "../../locales/action-words.ts";
import { buttonsCalled } from "../../screen/bind/called.ts";
import { isLoginPage } from "../../screen/model/identity.ts";
import type { PageState } from "../../screen/page-state.ts";
import { seenInside } from "../../screen/things.ts";
import { front } from "../../surface/actions/conventions.ts";
import { usernameFields } from "../../surface/actions/logging-in.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";

export interface Login {
  username: string;
  password: string;
  /** The address of its form, without what says where to go next. */
  url: string;
}

const passwordsIn = ({ view }: PageState) => seenInside(view.root, ({ hints }) => hints?.type === "password");

/** A form that adds a user has a name and a password too. */
export const asksForLogin = (page: PageState): boolean =>
  passwordsIn(page).length === 1 && (isLoginPage(page.view) || buttonsCalled(front(page), LOGIN_BUTTON).length > 0);

/** Notices that the tester has logged in: a form with one password was filled in, and has gone. */
export class Logins {
  succeeded: Login | undefined;
  #tried: Login | undefined;

  /** The form is read and not the keys, as a browser or the app may have filled it in. */
  async beforeInput(page: PageState, surface: WebSurface): Promise<void> {
    this.afterInput(page);
    const [field] = passwordsIn(page);
    const username = field?.value && asksForLogin(page) ? usernameFields(page)[0]?.value : undefined;
    const password = field && username && (await surface.typedValue(field));
    this.#tried = username && password ? { username, password, url: page.view.url.replace(/\?.*/, "") } : undefined;
  }

  afterInput(page: PageState): void {
    const { failure, modal, pending, url } = page.view;
    if (!this.#tried || passwordsIn(page).length > 0 || modal?.native || (pending && url === this.#tried.url)) return;
    if (!failure) this.succeeded = this.#tried;
    this.#tried = undefined;
  }
}
