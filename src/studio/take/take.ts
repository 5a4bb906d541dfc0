// What the tester is showing, for a recording or a lesson: by hand, by pointing, or in sentences.
import { isEveryday } from "../../core/masker.ts";
import { isCheck } from "../../core/op/op.ts";
import type { StepResult } from "../../core/run/result.ts";
import type { Step } from "../../core/test/case.ts";
import type { PlannedCase } from "../../core/test/job.ts";
import { variablesIn } from "../../core/test/placeholder.ts";
import { executeSentence } from "../../execute/step.ts";
import { parseStep } from "../../language/parse.ts";
import { causeOf, type Locale } from "../../locales/messages.ts";
import { fillVariables, type Variables } from "../../project/variables.ts";
import { isSecretVariable } from "../../resolve/known-secrets.ts";
import { quotationsIn } from "../../resolve/lock/lessons.ts";
import { usesNames } from "../../resolve/names.ts";
import type { PageState } from "../../screen/page-state.ts";
import type { Thing } from "../../screen/things.ts";
import { splitKeyword } from "../../suite/gherkin/keywords.ts";
import { decline } from "../declined.ts";
import { freeName, keepPrivately } from "../files/configuring.ts";
import type { LivePage } from "../page/live-page.ts";
import type { Offer, TakeView } from "../views.ts";
import type { Line, Voice } from "./phrasing.ts";
import { Recorder } from "./recorder.ts";

export abstract class Take {
  readonly test: PlannedCase;
  readonly recorder: Recorder;
  protected readonly live: LivePage;
  protected readonly voice: Voice;
  /** The step whose values and test data the tester may use. */
  readonly #step: Step | undefined;
  /** Those that have been typed, by the names that the lines have for them. */
  readonly #passwords: Record<string, string> = {};
  #offers: Offer[] = [];

  constructor(live: LivePage, test: PlannedCase, locale: Locale, step?: Step) {
    [this.live, this.test, this.#step] = [live, test, step];
    const said = step ? [step.text, ...(step.data ?? []).map(({ value }) => value)] : [];
    this.voice = { locale, project: live.session.project, said: fillVariables(said, test.variables).filled };
    this.recorder = new Recorder({
      voice: this.voice,
      valueOf: (field) => live.surface.typedValue(field),
      isSecret: (value) => !isEveryday(value) && this.#isKnownSecret(value),
      standInFor: (password) => this.#standInFor(password),
      withStandIns: (text, secretsIn) => this.withStandIns(text, secretsIn),
    });
  }

  abstract get view(): TakeView;

  protected abstract offersFor(thing: Thing | undefined, page: PageState): Offer[];

  #isKnownSecret(value: string): boolean {
    const typed = Object.values(this.#passwordsInUse(this.recorder.settledLines));
    return typed.includes(value) || this.live.session.secrets.has(value);
  }

  protected withStandIns(text: string, secretsIn: (text: string) => string[]): string {
    const open = secretsIn(text).filter((secret) => secret !== "" && variablesIn(secret).length === 0);
    return open.reduce((sofar, secret) => {
      const standIn = this.#standInFor(secret, this.#passwords);
      // Where it is quoted, the same letters elsewhere are a part of other words.
      const quoted = quotationsIn(sofar).filter((quotation) => quotation.text === secret);
      if (quoted.length === 0) return sofar.split(secret).join(standIn);
      return quoted.reduceRight(
        (rest, { start, end }) => rest.slice(0, start + 1) + standIn + rest.slice(end - 1),
        sofar,
      );
    }, text);
  }

  /** The beginnings of a password, which were seen while it was being typed, are not `taken`, and give up their names. */
  #standInFor(password: string, taken = this.#passwordsInUse(this.recorder.settledLines)): string {
    const { settings } = this.live.session.project;
    const { variables } = this.test;
    const known = Object.keys(variables).find(
      (name) => variables[name] === password && isSecretVariable(name, settings),
    );
    const { text = "", data = [], table = [] } = this.#step ?? {};
    const given = [...quotationsIn(text).map((each) => each.text), ...data.map(({ value }) => value), ...table.flat()];
    // One that the step gives goes into its lesson by its place there.
    if (given.includes(password) || (!known && this.live.session.secrets.has(password) && text.includes(password))) {
      this.live.session.secrets.add(password);
      return password;
    }
    if (known) return `{{${known}}}`;
    const name = freeName("password", password, { ...variables, ...settings.variables, ...taken });
    this.#passwords[name] = password;
    return `{{${name}}}`;
  }

  #passwordsInUse(lines = this.recorder.lines): Variables {
    const used = fillVariables(lines, {}).missing;
    return Object.fromEntries(Object.entries(this.#passwords).filter(([name]) => used.includes(name)));
  }

  protected keepPasswords(): Promise<void> {
    return keepPrivately(this.#passwordsInUse(), this.live.session.project.settings);
  }

  offer(thing: Thing | undefined, page: PageState): Offer[] {
    const { secrets } = this.live.session;
    const isOpen = ({ ops }: Offer) =>
      !Object.values(this.#passwordsInUse()).some((each) => JSON.stringify(ops).includes(each));
    // A check would put the secret that the page shows into the file.
    this.#offers = this.offersFor(thing, page).filter(
      (offer) => isOpen(offer) && secrets.redact(offer.ops) === offer.ops,
    );
    return this.#offers;
  }

  takeOffer(index: number): void {
    const [{ holds: _, ...line } = { holds: false, ops: [] }] = this.#offers.slice(index);
    if (line.ops.length > 0) this.recorder.splice(Infinity, 0, line);
  }

  /** A check that fails is a line like any other in a lesson, which keeps no verdict. */
  protected accepts(result: StepResult): boolean {
    return result.status === "passed";
  }

  /** Runs a sentence, and adds it. */
  async say(sentence: string): Promise<void> {
    const [{ session }, given] = [this.live, { table: undefined, data: this.#step?.data }];
    const test = { ...this.test, variables: { ...this.#passwords, ...this.test.variables } };
    const result = await executeSentence(sentence, given, test, session);
    if (!this.accepts(result)) decline(causeOf(result));
    const written = parseStep({ ...splitKeyword(sentence), ...given })?.clauses.flatMap(({ ops }) => ops) ?? [];
    // A result has values and addresses in place of their names.
    const isByName = written.some(usesNames) || fillVariables(written, {}).missing.length > 0;
    const ran = (result.clauses ?? []).flatMap(({ ops }) => ops.map(({ op }) => op));
    const line: Line = { text: sentence, ops: isByName && result.via === "language" ? written : ran };
    this.recorder.splice(Infinity, 0, line);
  }

  /** Gives a line the tester's own words. It has been done already, so it is not run. */
  reword(index: number, text: string): void {
    const { docString } = this.recorder.lines[index] ?? {};
    const ops = parseStep({ ...splitKeyword(text), docString })?.clauses.flatMap((clause) => clause.ops) ?? [];
    this.recorder.splice(index, 1, { text, docString, ops });
  }

  protected get hasCheck(): boolean {
    return this.recorder.lines.some(({ ops }) => ops.some(isCheck));
  }
}
