// What commander says by itself, in the terminal's language.

import { type Command, Help, Option } from "commander";
import { inputError } from "../locales/input-errors.ts";
import { LOCALE, say } from "../report/say.ts";
import type { Io } from "./io.ts";

const TITLES: Record<string, string> = {
  "Usage:": say("help.usage"),
  "Arguments:": say("help.arguments"),
  "Options:": say("help.options"),
  "Commands:": say("help.commands"),
};

const withSlotsWorded = (usage: string) =>
  usage.replace("[options]", say("help.optionsSlot")).replace("[command]", say("help.commandSlot"));

/** Commander has no catalogue, so its refusals are known by how they begin. */
const REFUSALS = [
  ["unknown command", "cli.unknownCommand"],
  ["unknown option", "cli.unknownOption"],
  ["missing required argument", "cli.missingArgument"],
  ["required option", "cli.missingArgument"],
  ["too many arguments", "cli.tooManyArguments"],
  ["cannot be used with", "cli.conflict"],
  ["argument missing", "cli.missingValue"],
  ["is invalid", "cli.badValue"],
] as const;

function reworded(text: string): string {
  const code = REFUSALS.find(([words]) => text.includes(words))?.[1];
  if (!code) return text;
  const meant = /Did you mean (?:one of )?(.+)\?/.exec(text)?.[1];
  const quoted = [...text.matchAll(/'([^']*)'/g)].map(([, part]) => part).join(", ");
  return `${say("cli.error", say(code, quoted))}${meant ? `\n${say("cli.didYouMean", meant)}` : ""}\n`;
}

/** Call it before adding commands, which inherit these. */
export function wordCommander(program: Command, { stdout, stderr }: Io): void {
  program
    .helpOption(undefined, say("help.help"))
    .configureHelp({
      styleTitle: (title) => TITLES[title] ?? title,
      commandUsage: (command) => withSlotsWorded(Help.prototype.commandUsage(command)),
      subcommandTerm: (command) => withSlotsWorded(Help.prototype.subcommandTerm(command)),
      // A Chinese character takes two columns.
      displayWidth: (text) => Help.prototype.displayWidth(text) + (text.match(/[\u2E80-\uFF60]/g)?.length ?? 0),
      styleDescriptionText: (text) =>
        text.replace(/ \(default: ([["\d].*)\)$/, (_, value: string) => say("help.default", value)),
    })
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: (text, write) => write(LOCALE === "en" ? text : reworded(text)),
    });
}

/** It has been read already. This lets every command take it, and hands it on to any process that the command starts. */
export function addLanguageOption(parent: Command, io: Io): void {
  for (const command of parent.commands) addLanguageOption(command, io);
  parent.addOption(
    new Option("--language <en|zh>", say("help.language")).argParser((given) => {
      if (given !== "en" && given !== "zh") throw inputError("cli.badLanguage");
      io.env.SAYSO_LANGUAGE = given;
      return given;
    }),
  );
}

/** Commander gives one to each command that has others under it, with its own English. */
export function addHelpCommands(parent: Command): void {
  if (parent.commands.length > 0) parent.helpCommand("help [command]", say("help.help"));
  for (const command of parent.commands) addHelpCommands(command);
}
