// Email that the app sends. Only what came after the last action began counts.

import { setTimeout as sleep } from "node:timers/promises";
import type { ActionOf } from "../../core/op/action.ts";
import type { CheckOf } from "../../core/op/check.ts";
import { isCheck } from "../../core/op/op.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { opsOfSteps, type PlannedCase, withSetUpAndCleanUp } from "../../core/test/job.ts";
import { message } from "../../locales/messages.ts";
import { failed, unverifiable } from "../../locales/results.ts";
import { decided, type Finding, listed, unknown } from "../../screen/checks/finding.ts";
import { isSameText } from "../../screen/text/words.ts";
import { withoutQuery } from "../../surface/web/page-requests.ts";
import { readHtml } from "../../surface/web/read-html.ts";
import { byIdentity } from "../../util/by-identity.ts";
import type { Email } from "../session/case-state.ts";
import type { Session } from "../session/session.ts";
import { stepTimeoutMs } from "../session/session.ts";
import { Mailpit } from "./mailpit.ts";
import { compareText, type OpContext } from "./op-context.ts";
import { isOriginOfTest } from "./origins.ts";

const POLL_MS = 100;
const MAILBOX = /^[^\s@<>,;*]+@[^\s@<>,;*]+$/;
const ADDRESS = /https?:\/\/[^\s<>"，。）]*[^\s<>"，。）.,;:!?)\]]/g;
/** Not a part of a date, a time, a price or a longer word. */
const CODE = /(?<![\w#$€£¥]|\d[.,:/-])\d{4,8}(?![\w年]|[.,:/-]\d)/g;

const expectsEmail = byIdentity((test: PlannedCase) =>
  opsOfSteps(withSetUpAndCleanUp(test)).some((op) => isCheck(op) && op.check === "email"),
);

const mailpitOf = ({ project: { settings }, signal }: Session) =>
  settings.mailpitUrl && new Mailpit(settings.mailpitUrl, signal);

/** Call it before an action. */
export async function markMail(test: PlannedCase, session: Session): Promise<undefined> {
  const mailpit = mailpitOf(session);
  if (!mailpit || !expectsEmail(test)) return;
  const time = await mailpit.timeOfNewest();
  session.caseState.mail = { beforeCase: time, ...session.caseState.mail, beforeAction: time };
}

async function open(id: string, mailpit: Mailpit, { web }: OpContext): Promise<Email> {
  const { Subject: subject, Text: text, HTML: html } = await mailpit.read(id);
  if (html) return { subject, ...(await readHtml(html, web.context)) };
  return { subject, text, links: (text.match(ADDRESS) ?? []).map((url) => ({ text: "", url })) };
}

function fit({ subject, text }: Email, check: CheckOf<"email">): Finding {
  const findings = [
    check.subject === undefined ? [] : compareText(subject, "contains", check.subject, check.not),
    check.says === undefined ? [] : compareText(text, "contains", check.says, check.not),
  ].flat();
  return (
    findings.find(({ truth }) => truth === "false") ?? findings.find(({ truth }) => truth !== "true") ?? decided(true)
  );
}

/** That none comes is known only once the whole of the step's time has passed. */
export async function examineArrival(check: CheckOf<"email">, context: OpContext): Promise<Finding> {
  const { session } = context;
  const [mailpit, { mail }] = [mailpitOf(session), session.caseState];
  if (!mailpit) return unknown(message("email.noServer"));
  if (!MAILBOX.test(check.to.trim())) return unknown(message("email.badAddress", check.to));
  if (!mail) return unknown(message("email.noAction"));
  await session.driver.peek(stepTimeoutMs(session));
  const deadline = Date.now() + (check.timeoutMs ?? stepTimeoutMs(session));
  const read = new Map<string, { email: Email; isNew: boolean; finding: Finding }>();
  for (let isLast = false; !isLast; await sleep(POLL_MS, undefined, { signal: session.signal })) {
    isLast = Date.now() >= deadline;
    for (const { id, time, recipients } of await mailpit.since(mail.beforeCase)) {
      if (read.has(id) || !recipients.includes(check.to.trim().toLowerCase())) continue;
      const email = await open(id, mailpit, context);
      read.set(id, { email, isNew: time > mail.beforeAction, finding: fit(email, check) });
    }
    const found = [...read.values()].flatMap(({ email, isNew, finding }) =>
      isNew && finding.truth === "true" ? email : [],
    );
    if (found.length === 0) continue;
    mail.found = found;
    return decided(true, listed(found.map(({ subject }) => subject)));
  }
  const doubtful = [...read.values()].find(({ finding }) => finding.truth !== "false");
  if (doubtful)
    return doubtful.isNew ? doubtful.finding : unknown(message("email.earlier"), undefined, doubtful.email.subject);
  const others = [...read.values()].flatMap(({ email, isNew }) => (isNew ? email.subject : []));
  return decided(false, others.length > 0 ? listed(others) : message("email.none"));
}

/** The one that "that email" means, or why there is none. */
function foundEmail({ caseState }: Session): Email | Finding {
  const found = caseState.mail?.found ?? [];
  const [email, other] = found;
  if (!email) return unknown(message("email.notFound"));
  return other ? unknown(message("email.several", listed(found.map(({ subject }) => subject)))) : email;
}

export function examineEmail({ part, compare, value, not }: CheckOf<"emailReads">, { session }: OpContext): Finding {
  const email = foundEmail(session);
  return "truth" in email ? email : compareText(part === "body" ? email.text : email.subject, compare, value, not);
}

export function textOfEmail(session: Session, isCode?: boolean): string | Finding {
  const email = foundEmail(session);
  if ("truth" in email) return email;
  if (!isCode) return email.text;
  const codes = [...new Set(email.text.replace(ADDRESS, " ").match(CODE))];
  const [code, other] = codes;
  return code && !other ? code : unknown(message("email.whichCode", codes.join(", ")));
}

export async function followLink({ name }: ActionOf<"followLink">, context: OpContext): Promise<Outcome> {
  const email = foundEmail(context.session);
  if ("truth" in email) return unverifiable(email.doubt ?? message("email.notFound"));
  const links = email.links.filter(({ url }) => /^https?:/.test(url) && URL.canParse(url));
  const named = name === undefined ? links : links.filter(({ text }) => isSameText(text, name));
  const fitting = named.length > 0 ? named : links.filter(({ url }) => name && url.includes(name));
  const names = (some: Email["links"]) => some.map(({ text, url }) => text || withoutQuery(url)).join(", ");
  const [url, other] = new Set(fitting.map((link) => link.url));
  if (!url) return failed(message("email.noLink", names(links)));
  if (other) return unverifiable(message("email.severalLinks", names(fitting)));
  if (!isOriginOfTest(new URL(url), context)) return unverifiable(message("beyond.otherOrigin", new URL(url).origin));
  return context.session.driver.perform({ do: "goto", url }, context.sequel);
}
