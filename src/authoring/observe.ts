import { showScreen } from "../engine/model/prompt/show-screen.ts";
import { statementOf } from "../resolve/statement.ts";
import { Page } from "../surface/scripting/page.ts";

const SCREEN_TOKENS = 8000;

/** The settled page in words, as a model is shown it. Where it is too long, the lines that bear on `about` are kept. */
export function observe(page: Page, about = ""): Promise<string> {
  const runner = Page.runnerOf(page);
  const { driver, secrets } = runner.host;
  return runner.inTurn(async () => {
    const { view } = await driver.look();
    return secrets.redact(
      showScreen(view, statementOf({ text: about }, {}), SCREEN_TOKENS, (text) => secrets.redact(text)).text,
    );
  });
}
