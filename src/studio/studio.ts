// The studio's commands, one at a time, and what it tells its page after each.

import { setTimeout as sleep } from "node:timers/promises";
import { POLL_MS } from "../backend/file-stamps.ts";
import { MASK } from "../core/masker.ts";
import { firstMiss } from "../core/run/verdict.ts";
import { titleOf } from "../core/test/case-name.ts";
import type { PlannedCase } from "../core/test/job.ts";
import { variablesOf } from "../execute/session/variables.ts";
import { goToStartPage } from "../execute/start-page.ts";
import { causeOf, message } from "../locales/messages.ts";
import { DEFAULT_ENGINE } from "../plan/engines.ts";
import { resolveCase } from "../plan/resolve-case.ts";
import { resolveStep } from "../resolve/resolve-step.ts";
import { nameInPlace } from "../screen/describe.ts";
import { splitKeyword } from "../suite/gherkin/keywords.ts";
import type { Tab } from "../surface/surface.ts";
import { isAtLoginForm, mayCorrect, remediesFor, viewOfCase } from "./case-view.ts";
import { completionsOf } from "./completions.ts";
import { decline } from "./declined.ts";
import {
  addressFrom,
  pathUnder,
  saveAccount,
  saveAddress,
  saveAssumption,
  saveLoginFirst,
  savePage,
  saveRule,
} from "./files/configuring.ts";
import { forgetLesson, saveLesson } from "./files/lesson-files.ts";
import { type Destination, emptyCaseAt, saveUpload } from "./files/saving.ts";
import { keyOf, type Opening, Workspace } from "./files/workspace.ts";
import { News } from "./news.ts";
import { thingAt } from "./page/hit.ts";
import { Logins } from "./page/logins.ts";
import { Rest } from "./page/rest.ts";
import { previewOf } from "./preview.ts";
import type { Command, Gesture, Query } from "./requests.ts";
import { Stage } from "./stage.ts";
import { Recording } from "./take/recording.ts";
import { Teaching } from "./take/teaching.ts";
import type { CaseView, Frame, Pointed, Scope } from "./views.ts";
import type { Walk } from "./walk.ts";
import { Worklist } from "./worklist.ts";

/** Words that are still fading in are not yet seen, and would get no check. */
const SETTLING_MS = 700;
/** A step that has not ended so long after Stop loses its browser. */
const STOP_GRACE_MS = 1500;
/** These leave what is being shown as it is. */
const DURING_TAKE = new Set<Command["is"]>([
  "gesture",
  "say",
  "reword",
  "takeOffer",
  "remove",
  "keep",
  "cancel",
  "account",
  "page",
]);

const notNow = () => decline(message("studio.notNow"));

export class Studio {
  readonly news = new News().setMaxListeners(0);
  readonly #workspace: Workspace;
  readonly #stage: Stage;
  readonly #worklist = new Worklist();
  readonly #logins = new Logins();
  readonly #rest = new Rest(() => this.#readAtRest());
  readonly #poll: NodeJS.Timeout;
  #key: string | undefined;
  #take: Recording | Teaching | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** Set while steps are being taken. */
  #running: AbortController | undefined;
  #tabs: Tab[] = [];
  #looks = 0;

  private constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#stage = new Stage(workspace, {
      onFrame: (frame) => this.news.tell("frame", frame),
      onStir: () => this.#rest.stir(),
      before: async (page) => {
        const { live } = this.#stage;
        await Promise.all([this.#take?.recorder.see(page), live && this.#logins.beforeInput(page, live.surface)]);
      },
      did: (deed, page) => {
        if (this.#stage.walk && !this.#stage.walk.verdict) this.#stage.walk.isHelped = true;
        this.#take?.recorder.note(deed, page);
      },
      keepFile: async (name, content) =>
        this.#take ? saveUpload(name, content, this.#take.test.source.file, workspace.settings.cwd) : name,
    });
    const follow = async () =>
      !this.#running && (await workspace.hasChanged()) && this.#inTurn(() => this.#reloadIfChanged());
    this.#poll = setInterval(() => follow().catch(() => {}), POLL_MS);
  }

  static async open(opening: Opening): Promise<Studio> {
    const studio = new Studio(await Workspace.open(opening));
    studio.#tellAll();
    // An app that is not running yet is told of when a step needs it.
    studio.#inTurn(() => studio.#lookAround()).catch(() => {});
    return studio;
  }

  async close(): Promise<void> {
    clearInterval(this.#poll);
    await this.#stop();
    await this.#stage.close();
  }

  redact<Data>(data: Data): Data {
    return this.#stage.live?.session.secrets.redact(data) ?? data;
  }

  picture(id: number): Frame | undefined {
    return this.#stage.walk?.taken.find(({ picture }) => picture?.id === id)?.picture?.frame;
  }

  /** Resolves once the command has been carried out. Throws if it is declined. */
  async perform(command: Command): Promise<void> {
    if (command.is === "stop") return this.#stop();
    // Input that waited for the steps to end would land on another page than it was meant for.
    if (command.is === "gesture") return this.#running ? undefined : this.#inTurn(() => this.#gesture(command.gesture));
    if (command.is === "open" || command.is === "restart") await this.#stop();
    await this.#inTurn(async () => {
      if (this.#take && !DURING_TAKE.has(command.is)) notNow();
      // What has just been typed is no line until the page has been read.
      if (this.#take) await this.#look();
      await this.#carryOut(command).finally(async () => {
        await this.#look();
        this.#tellAll();
      });
    });
  }

  async answer(query: Query): Promise<unknown> {
    if (query.is === "point") return this.#inTurn(() => this.#point(query));
    const [{ live }, { project, cases }] = [this.#stage, this.#workspace];
    const test = this.#take?.test ?? this.#open ?? live?.blank;
    const variables = test && live ? variablesOf(test, live.session) : (test?.variables ?? {});
    if (query.is === "complete") {
      const sources = { ...query, project, cases, variables: Object.keys(variables), view: live?.latest?.view };
      return completionsOf(query.text, sources);
    }
    const own = test?.steps[query.index ?? -1];
    const { kind, intent, table, docString, data, source = { file: "", line: 1 } } = own ?? {};
    const written = own ? { text: query.text, kind, intent, table, docString, data } : splitKeyword(query.text);
    const step = own?.text === query.text ? own : resolveStep({ ...written, source }, project, variables);
    return this.redact(await previewOf(step, variables, live?.latest));
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  get #open(): PlannedCase | undefined {
    return this.#key === undefined ? undefined : this.#workspace.find(this.#key);
  }

  get #test(): PlannedCase {
    return this.#open ?? decline(message("studio.noCase"));
  }

  async #carryOut(command: Exclude<Command, { is: "stop" | "gesture" }>): Promise<unknown> {
    const [workspace, stage, take] = [this.#workspace, this.#stage, this.#take];
    const { settings } = workspace;
    switch (command.is) {
      case "open":
        this.#key = command.key;
        await stage.endWalk();
        return command.through !== undefined && this.#run(command.through + 1);
      case "restart":
        return stage.endWalk();
      case "run":
        return this.#run(command.to);
      case "step":
        return this.#run(stage.walk?.isOver ? 1 : (stage.walk?.next ?? 0) + 1);
      case "runAll":
        return this.#runAll();
      case "try": {
        const { index, text, from = this.#test.steps[index]?.text ?? decline(message("studio.noCase")) } = command;
        await this.#changing(workspace.edit(keyOf(this.#test), index, from, text));
        stage.walk?.goBackTo(index);
        return this.#run(index + 1);
      }
      case "save":
        return this.#changing(workspace.save(keyOf(this.#test)));
      case "discard":
        return this.#changing(workspace.discard(this.#open && keyOf(this.#open)));
      case "teach": {
        const place = command.index === undefined ? this.#missed("teach") : await this.#returnTo(command.index);
        this.#take = new Teaching(stage.live ?? notNow(), place, workspace, command.locale);
        return undefined;
      }
      case "assume":
        return this.#settle(saveAssumption(this.#unsecret(this.#missed("assume").step.text), settings));
      case "loginFirst": {
        const end = stage.walk && isAtLoginForm(stage.walk) ? stage.walk.next + 1 : notNow();
        await this.#reloadAfter(saveLoginFirst(this.#test.group ?? notNow(), command.account, settings));
        await stage.endWalk();
        return this.#run(end);
      }
      case "leaveOut":
        return this.#settle(this.#leaveOut(command.reason, command.scope));
      case "forget": {
        const place = { test: this.#test, step: this.#test.steps[command.index] ?? notNow() };
        return this.#changing(forgetLesson(place, workspace).then(() => workspace.load()));
      }
      case "record":
        return this.#record(command);
      case "say":
        return this.#whileRunning(() => (take ?? notNow()).say(command.text));
      case "reword":
        return (take instanceof Recording ? take : notNow()).reword(command.index, command.text);
      case "takeOffer":
        return (take ?? notNow()).takeOffer(command.index);
      case "remove":
        return (take ?? notNow()).recorder.splice(command.index, 1);
      case "keep":
        return this.#keep(take ?? notNow(), command.scope ?? "here");
      case "cancel":
        this.#take = undefined;
        return take instanceof Recording && stage.endWalk();
      case "address": {
        const url = addressFrom(command.url);
        // The question is asked once, so a typo must not be saved. A login in the address works only from the settings.
        if (!url.password) await stage.tryOpening(url.href);
        await this.#reloadAfter(saveAddress(url, settings));
        return this.#lookAround();
      }
      case "account":
        return this.#keepLogin(command.name);
      case "page": {
        const { url } = (await (stage.live ?? notNow()).look()).view;
        // An address may bear a token, which must not get into the config.
        const open = this.redact(url) === url ? url : url.replace(/[?#].*/, "");
        return this.#reloadAfter(savePage(command.name, pathUnder(workspace.baseUrl, open), settings));
      }
    }
  }

  #changing(change: Promise<void>): Promise<void> {
    return change.finally(() => this.#stage.update());
  }

  #reloadAfter(writing: Promise<unknown>, added?: string): Promise<void> {
    return this.#changing(writing.then(() => this.#workspace.load(added)));
  }

  async #reloadIfChanged(): Promise<void> {
    if (!(await this.#workspace.hasChanged())) return;
    await this.#changing(this.#workspace.load());
    this.#tellAll();
  }

  async #lookAround(): Promise<void> {
    if (this.#workspace.baseUrl) await (await this.#stage.fresh()).session.driver.perform({ do: "goto", url: "/" });
  }

  async #whileRunning(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    this.#running = new AbortController();
    this.#stage.hands?.interrupt();
    this.#stage.live?.touch();
    this.#tell();
    await work(this.#running.signal).finally(() => {
      this.#running = undefined;
    });
  }

  async #stop(): Promise<void> {
    const running = this.#running;
    if (!running) return;
    running.abort();
    await Promise.race([this.#queue, sleep(STOP_GRACE_MS + this.#workspace.settings.stepTimeout * 1000)]);
    if (this.#running !== running) return;
    await this.#stage.live?.close();
    await this.#inTurn(() => this.#stage.fresh());
  }

  /** Takes steps until the one at `end` is next, or one misses. */
  async #advance(walk: Walk, end: number, signal: AbortSignal): Promise<void> {
    while (walk.next < end && !walk.isOver && !signal.aborted) {
      const index = walk.next;
      this.#tell();
      const result = await walk.take();
      this.#worklist.noteStep(walk.test, index, result);
      if (result.status !== "passed") break;
    }
    if (walk.isOver) await walk.end();
    if (walk.verdict && !walk.isHelped) this.#worklist.noteVerdict(walk.test, walk.verdict.status);
  }

  #run(end = Infinity): Promise<void> {
    const [test, { walk }] = [this.#test, this.#stage];
    const goesOn = walk && !walk.isOver && walk.next <= end;
    return this.#whileRunning(async (signal) =>
      this.#advance(goesOn ? walk : await this.#stage.begin(test), end, signal),
    );
  }

  #runAll(): Promise<void> {
    const jobs = this.#workspace.jobs.filter(({ venue, engine }) => !venue && engine === DEFAULT_ENGINE);
    return this.#whileRunning(async (signal) => {
      for (const test of jobs.flatMap(({ cases }) => cases.filter(({ skip }) => !skip))) {
        if (signal.aborted) return;
        this.#key = keyOf(test);
        await this.#advance(await this.#stage.begin(test), Infinity, signal);
        this.#tellAll();
      }
    });
  }

  /** The step that has just missed, if it may have this remedy. */
  #missed(remedy: CaseView["remedies"][number]) {
    const { walk } = this.#stage;
    const [step, result] = [walk?.test.steps[walk.next], walk?.miss];
    if (!walk || !step || !result || !remediesFor(step, result).includes(remedy))
      decline(message("lesson.notTeachable"));
    return { test: walk.test, step, result };
  }

  /** Takes the case again from its start, to the page on which a step that passed began. */
  async #returnTo(index: number) {
    const [test, stage] = [this.#test, this.#stage];
    const step = test.steps[index];
    if (!step || !mayCorrect(step, stage.walk?.taken[index]?.result)) decline(message("lesson.notTeachable"));
    await stage.endWalk();
    await this.#run(index);
    const walk = stage.walk?.next === index ? stage.walk : notNow();
    await goToStartPage(step, test, walk.live.session);
    return { test, step };
  }

  /** A sentence that is fit for the config, where a star stands for any words. */
  #unsecret(sentence: string): string {
    return this.redact(sentence).replaceAll(MASK, "*");
  }

  /** Takes the step that missed again, once its remedy has been written. */
  async #settle(writing: Promise<unknown>): Promise<void> {
    await this.#reloadAfter(writing);
    await this.#run((this.#stage.walk?.next ?? 0) + 1);
  }

  async #leaveOut(reason: string, scope: Scope): Promise<void> {
    const { test, step } = this.#missed("leaveOut");
    const rule = `${this.#unsecret(step.text)}: ${reason}`;
    const secrets = this.#stage.live?.session.secrets.list() ?? [];
    await saveLesson({ test, step, secrets, ops: [{ do: "wait", ms: 0, rule }] }, scope, this.#workspace);
    await saveRule(rule, this.#workspace.settings);
  }

  /** It starts as its run will: in a fresh browser, after the hooks and the file's background. */
  async #record({ title, file, account, locale }: Extract<Command, { is: "record" }>): Promise<void> {
    const { project, settings, cases } = this.#workspace;
    const empty = await emptyCaseAt({ title, file, locale }, settings);
    const destination: Destination = { title, locale, file: empty.source.file };
    const resolved = resolveCase(empty, project);
    // A background's steps may have been taught, which the file's other cases know.
    const planned = cases.flatMap((other) => (other.source.file === destination.file ? other.steps : []));
    const steps = resolved.steps.map(
      (step) => planned.find(({ source }) => JSON.stringify(source) === JSON.stringify(step.source)) ?? step,
    );
    const test = { ...resolved, steps };
    const baseUrl = test.variables.BASE_URL || this.#workspace.baseUrl;
    this.#key = undefined;
    await this.#whileRunning(async () => {
      const walk = await this.#stage.begin(test, {
        id: test.id,
        engine: DEFAULT_ENGINE,
        baseUrl,
        after: [],
        cases: [test],
      });
      while (!walk.isOver && !walk.miss) await walk.take();
      const miss = firstMiss(walk.verdict ? [walk.verdict] : []);
      if (miss) decline(causeOf(miss));
      const recording = new Recording(walk.live, test, destination);
      if (account || steps.length === 0) await recording.open(account);
      this.#take = recording;
    });
  }

  async #keep(take: Recording | Teaching, scope: Scope): Promise<void> {
    if (take instanceof Recording) {
      const added = await take.keep();
      [this.#take, this.#key] = [undefined, keyOf(added)];
      return this.#reloadAfter(this.#stage.endWalk(), added.source.file);
    }
    await take.keep(scope);
    this.#take = undefined;
    if (!take.hasActed) return this.#settle(Promise.resolve());
    await this.#changing(this.#workspace.load());
    this.#stage.walk?.pass();
  }

  async #keepLogin(name: string | undefined): Promise<void> {
    const [login, { baseUrl, settings }] = [this.#logins.succeeded ?? notNow(), this.#workspace];
    if (name) await this.#reloadAfter(saveAccount(name, login, pathUnder(baseUrl, login.url), settings));
    this.#logins.succeeded = undefined;
  }

  async #gesture(gesture: Gesture): Promise<void> {
    const { hands = notNow() } = this.#stage;
    const isAddress = gesture.is === "goto";
    const prompt = hands.prompt?.is;
    if (gesture.is !== "move") this.#rest.holdOff();
    await hands.perform(isAddress ? { ...gesture, url: pathUnder(this.#workspace.baseUrl, gesture.url) } : gesture);
    if (isAddress || (prompt === "dialog" && gesture.is === "answer")) await this.#look();
    if (isAddress || hands.prompt?.is !== prompt) this.#tell();
    if (gesture.is !== "move") this.#rest.holdOff();
  }

  async #point({ at, withOffers }: Extract<Query, { is: "point" }>): Promise<Pointed> {
    const { live = notNow() } = this.#stage;
    const page = withOffers ? await live.look(SETTLING_MS) : (live.latest ?? (await live.look()));
    if (withOffers) await this.#take?.recorder.see(page);
    const thing = at && (await thingAt(at, page, live.surface));
    const offers = withOffers ? (this.#take ?? notNow()).offer(thing, page) : [];
    return this.redact({ thing: thing && nameInPlace(thing), box: thing?.box, offers });
  }

  async #readAtRest(): Promise<void> {
    if (this.#running) return;
    // Input may have come while this waited for its turn.
    await this.#inTurn(async () => this.#rest.isAwaited || this.#look());
    this.#tell();
  }

  /** A page that is frozen or gone keeps what was last seen of it. The next step or input says what is wrong. */
  async #look(): Promise<void> {
    const { live, hands } = this.#stage;
    if (!live || !hands) return;
    try {
      const page = await live.look();
      const hovered = this.#take && hands.hovering && (await thingAt(hands.hovering, page, live.surface));
      await this.#take?.recorder.see(page, hovered);
      hands.interrupt();
      this.#logins.afterInput(page);
      this.#tabs = page.view.tabs > 1 ? await live.surface.tabs() : [];
      this.news.tell("look", ++this.#looks);
    } catch {}
  }

  #tell(): void {
    const [test, { walk, live, hands }, workspace] = [this.#open, this.#stage, this.#workspace];
    const username = this.#logins.succeeded?.username;
    const isKnown = Object.values(workspace.settings.accounts).some((account) => account.username === username);
    const isRunning = this.#running !== undefined;
    this.news.tell("studio", {
      test: test && viewOfCase(test, walk, workspace, this.#worklist),
      ...this.redact({ take: this.#take?.view, url: live?.latest?.view.url ?? "", tabs: this.#tabs }),
      isRunning,
      prompt: isRunning ? undefined : hands?.prompt,
      login: isKnown ? undefined : username,
    });
  }

  #tellAll(): void {
    const { cases, settings, files, fault, baseUrl, edited, strayEdits } = this.#workspace;
    const { worklist, blocked } = this.#worklist.of(cases, settings);
    const rows = cases.map((test) => ({
      key: keyOf(test),
      title: titleOf(test),
      group: test.group ?? test.source.file,
      isBlocked: blocked.has(keyOf(test)),
      isEdited: edited.has(keyOf(test)),
      status: this.#worklist.verdictOf(test),
    }));
    const accounts = Object.keys(settings.accounts);
    this.news.tell("suite", {
      cases: rows,
      worklist,
      files,
      accounts,
      clashes: strayEdits.map(({ to }) => to),
      fault,
      baseUrl: baseUrl && this.redact(baseUrl),
    });
    this.#tell();
  }
}
