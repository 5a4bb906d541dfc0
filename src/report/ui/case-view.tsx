import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { allStepsOf, usageOfRun } from "../../core/run/verdict.ts";
import { describeSource } from "../../core/test/case.ts";
import { titleOf } from "../../core/test/case-name.ts";
import { attemptsOf, hasResult } from "../result-parts.ts";
import { describeDuration } from "../wording.ts";
import { linkWith } from "./address.ts";
import { Badge, Icon, Marks } from "./badges.tsx";
import type { ListedCase } from "./filter.ts";
import { joined, spending } from "./format.ts";
import { Filmstrip, Pictures } from "./pictures.tsx";
import { useWords } from "./shell.tsx";
import { PauseLine, Steps } from "./steps.tsx";
import { Timeline } from "./timeline.tsx";
import { Why } from "./why.tsx";

export function CaseView({ entry, base, children }: { entry: ListedCase; base: string; children?: ComponentChildren }) {
  const words = useWords();
  const { test, status, marks } = entry;
  const attempts = attemptsOf(test);
  const [chosen, choose] = useState<number>();
  const attempt = attempts[chosen ?? -1] ?? test;
  const isWaiting = attempt === test && status !== test.status;
  const spent = hasResult(test) && spending(usageOfRun([test]), words);
  return (
    <article class="case" aria-label={words.details}>
      <a class="back" href={linkWith({ case: "" })}>
        ‹ {words.back}
      </a>
      <div class="heading">
        <h2>{titleOf(test)}</h2> <Badge status={status} /> <Marks marks={marks} />
      </div>
      <p class="dim">
        {joined(
          test.group,
          describeSource(test.source),
          test.durationMs > 0 && describeDuration(test.durationMs, words.language),
          spent,
        )}{" "}
        {test.tags.map((tag) => (
          <a key={tag} class="tag" href={linkWith({ tag })}>
            {tag}
          </a>
        ))}
      </p>
      {children}
      {attempts.length > 1 && (
        <fieldset class="chips" aria-label={words.attempts}>
          {attempts.map((each, index) => (
            <button
              key={each.attempt}
              type="button"
              class="chip any"
              aria-pressed={each === attempt}
              onClick={() => choose(index)}
            >
              <Icon status={each.status} /> {words.attempt(each.attempt)}
            </button>
          ))}
        </fieldset>
      )}
      {attempt.afterInterruption && <p class="dim">{words.afterInterruption}</p>}
      {attempt.engineReport && (
        <p>
          <a href={base + attempt.engineReport}>{words.engineReport}</a>
        </p>
      )}
      <Pictures steps={allStepsOf(attempt)} base={base}>
        {isWaiting && test.waiting ? (
          <section class="why paused">
            <p class="deciding">{test.waiting.step}</p>
            <PauseLine pause={test.waiting} />
          </section>
        ) : (
          hasResult(attempt) && <Why test={attempt} />
        )}
        <Filmstrip />
        {attempt.setUp && (
          <>
            <h3>{words.setUp}</h3>
            <Steps steps={attempt.setUp} />
          </>
        )}
        <h3>{words.steps}</h3>
        {attempt.steps.length > 0 ? (
          <Steps steps={attempt.steps} pauses={attempt.pauses} />
        ) : (
          <p class="dim">{words.noSteps}</p>
        )}
        {attempt.cleanUp && (
          <>
            <h3>{words.cleanUp}</h3>
            <Steps steps={attempt.cleanUp} />
          </>
        )}
        {attempt.timeline && <Timeline moments={attempt.timeline} />}
      </Pictures>
    </article>
  );
}
