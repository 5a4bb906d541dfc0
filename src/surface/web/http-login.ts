/** A base URL's `user:password@` is given to the browser, so that links and redirects have it, and no address shows it. */
export const withoutLogin = (baseUrl: string): string =>
  Object.assign(new URL(baseUrl), { username: "", password: "" }).href;
