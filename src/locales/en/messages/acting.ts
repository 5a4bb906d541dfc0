/** Each ends a sentence about the target of an action. */
export const OBSTACLES = {
  "obstacle.disabled": "is disabled",
  "obstacle.readOnly": "is read-only",
  "obstacle.covered": (cover: string) => `is covered by ${cover}`,
  "obstacle.hiddenFromPointer": "is covered",
  "obstacle.underMenu": "is covered by an open menu",
  "obstacle.underKeyboard": "is covered by the keyboard",
  "obstacle.behindDialog": "is blocked by a dialog",
  "obstacle.behindWindow": "is in a window that is not in front",
  "obstacle.noWindow": "has no window in front",
  "obstacle.outsideWindow": "is outside the window",
  "obstacle.gone": "has gone",
  "obstacle.moved": "has moved",
  "obstacle.moving": "keeps moving",
  "obstacle.replaced": "keeps being replaced",
  "obstacle.leaving": "is on a page that is being left",
  "obstacle.waiting": (wanted: string) => `is waiting for ${wanted}`,
  "obstacle.noFocus": "does not take the keyboard's focus",
  "obstacle.focusOpenedDialog": "was given the focus, and a dialog opened",
  "obstacle.refused": (reason: string) => `did not take it (${reason})`,
  "obstacle.badValue": "does not take that value",
  "obstacle.noHistory": (move: string) => `has no page to go ${move} to`,
  "obstacle.noFileChooser": "opened no file chooser",
  "obstacle.noDestination": (why: string) => `could not be dragged: the place to drop it ${why}`,
  "obstacle.unreachableAt": (x: number, y: number) => `cannot be reached at ${x}, ${y}, which is outside it or covered`,
  "obstacle.cutShort": "got only a part of the input, which was cut short",
  "obstacle.noTrack": "is not on a horizontal track",
  "obstacle.noCheckbox": "has no checkbox",
  "obstacle.noOption": (option: string, offered: string) =>
    `has no option "${option}", ${offered ? `only ${offered}` : "nor any other"}`,
  "obstacle.optionDisabled": (option: string) => `has the option "${option}" disabled`,
};

export const ACTING = {
  ...OBSTACLES,
  "act.windowEdge": "the edge of the window",
  "act.blocked": (thing: string, obstacle: string) => `The ${thing} ${obstacle}.`,
  "act.notVouchedFor": (thing: string) =>
    `The ${thing} was used, but the page does not show that this did what the step says, and no later step would notice. Add a check of what should appear.`,
  "act.leftUnanswered": (thing: string) =>
    `After the ${thing} was used, the app asks for confirmation, and no step answers. Add one: I confirm.`,
  "act.browser": "browser",
  "act.page": "page",
  "act.neverVisible": (locator: string) => `${locator} did not become visible in time.`,
  "act.neverHidden": (locator: string) => `${locator} did not become hidden in time.`,
  "act.cannotCount": (pending: string, locator: string) =>
    `The page has not settled (${pending} has not ended), so ${locator} cannot be counted. If it is only slow, raise timeoutMs.`,
  "act.severalFit": (count: number, locator: string, things: string) =>
    `${count} things fit ${locator}: ${things}. Narrow it, or use nth().`,
  "act.thereIs": (things: string) => `There is: ${things}.`,
  "act.notField": (thing: string) => `The ${thing} is not a field.`,
  "act.notTextField": (thing: string) => `The ${thing} is not a text field.`,
  "act.notTickable": (thing: string) => `The ${thing} is not a checkbox, radio button or switch.`,
  "act.gestureRepeated": "The gesture was refused: it has been committed before.",
  "act.gestureUnplaced": "The gesture was refused: it must begin with move().",
  "act.gestureBadNumber": "The gesture was refused: a position or a time is not a number from 0 up.",
  "act.gestureDownTwice": (button: string) => `The gesture was refused: the ${button} button goes down twice.`,
  "act.gestureNotDown": (button: string) => `The gesture was refused: the ${button} button goes up without being down.`,
  "act.gestureStaysDown": (button: string) => `The gesture was refused: the ${button} button stays down.`,
  "act.noAccount": (account: string) =>
    `There is no account "${account}". Add it under "accounts" in sayso.config.json.`,
  "act.noPage": 'No page is open. Start with: I open "https://…", or pass --base-url.',
  "act.unconfirmed": (thing: string) =>
    `The input was sent, but the ${thing} did not confirm it. It was not repeated, since it may have fired.`,
  "act.whichDropdown": (option: string) =>
    `No option "${option}" is on show. Say which dropdown has it: I select "${option}" from "…".`,
  "act.browserAsks": (question: string) =>
    `The browser is asking "${question}", which blocks the page. Answer it first: "I accept the dialog" or "I dismiss the dialog".`,
  "act.takesYesOrNo": (field: string, value: string) => `The ${field} takes yes or no, not "${value}".`,
  "act.focusNotInField": (thing: string) => `The focus is on the ${thing}, which takes no text. Name the field.`,
  "act.takesFile": (field: string, file: string) => `The ${field} takes a file. Write: I upload "${file}" to "…".`,
  "act.cannotClear": (field: string) =>
    `Sayso cannot tell how to clear the ${field}. Choose its empty option, or click its clear button.`,
  "act.severalCouldBe": (what: string) => `Several things could be ${what}. Click the one that you mean by its name.`,
  "act.cannotTellWhich": (what: string) =>
    `Sayso cannot tell which is ${what}. Write the steps out, naming each field and button.`,
  "act.submitButton": "the form's submit button",
  "act.loginForm": "the login form",
  "act.passwordField": "the password field",
  "act.loginButton": "the login button",
  "act.logoutButton": "the logout button",
  "act.messageCross": "the message's close button",
  "act.okButton": "OK button",
  "act.cancelButton": "Cancel button",
  "act.ofPage": (button: string) => `the page's ${button}`,
  "act.ofDialog": (button: string) => `the dialog's ${button}`,
  "act.loginFormStays": (user: string) => `Logging in as "${user}" did not work: the login form is still there.`,
  "act.inClosedMenu": (thing: string) => `The ${thing} is in a closed menu. Open that first.`,
  "act.twinOptions": (dropdown: string, option: string) => `The ${dropdown} has several options called "${option}".`,
  "act.noBaseUrl": (url: string) =>
    `"${url}" is not a full address, and there is no base URL. Pass --base-url, or set baseUrl in sayso.config.json.`,
  "act.unknownPage": (page: string) =>
    `Sayso does not know where "${page}" is. Give its address under "pages" in sayso.config.json.`,
  "act.severalTabs": "Several browser tabs fit. Say which by its number.",
  "act.noSuchTab": "There is no such browser tab.",
  "act.noSuchOption": (control: string, option: string) => `The ${control} has no option "${option}".`,
  "act.choiceUndone": (option: string, dropdown: string, value: string) =>
    `"${option}" was chosen, but the ${dropdown} went back to "${value}".`,
  "act.sliderNeedsNumbers": (slider: string) => `The ${slider} can be set only from one number to another.`,
  "act.sliderStops": (slider: string, value: number) => `The ${slider} stops at ${value}.`,
  "act.tickUnknown": (box: string) => `The page does not say whether the ${box} is on. Click it instead.`,
  "act.stillUnchecked": (box: string) => `The ${box} was clicked, but is still unchecked.`,
  "act.stillChecked": (box: string) => `The ${box} was clicked, but is still checked.`,
  "act.noSelectionBox": (row: string) => `"${row}" has no checkbox that selects it. Name the column to tick.`,
  "act.severalCheckboxes": (row: string) => `"${row}" has several checkboxes. Say which one.`,
  "act.typingCutShort": (field: string) =>
    `The ${field} went away, or a dialog opened, before all of the text was typed.`,
  "act.notKept": (field: string, held: string) => `The ${field} did not keep what was typed. It holds "${held}".`,
  "act.secretNotKept": (field: string) => `The ${field} did not keep what was typed. It holds something else.`,
  "act.notSaidExpanded": (toggle: string) =>
    `The ${toggle} was clicked, but the page does not say that it is expanded.`,
  "act.notSaidCollapsed": (toggle: string) =>
    `The ${toggle} was clicked, but the page does not say that it is collapsed.`,
  "act.changedOnLeaving": (field: string, held: string) =>
    `The ${field} changed the value on being left. It holds "${held}".`,
  "act.droppedOnLeaving": (field: string, text: string) => `The ${field} dropped "${text}" on being left.`,
  "act.stillBusy": "The page has not settled, so that may yet change. If it is only slow, raise --step-timeout.",
  "act.nothingToRemove": (button: string) =>
    `The ${button} was clicked, but Sayso cannot tell what it should remove. Click it, and check the result in the next step.`,
  "act.nothingToClose": (button: string) =>
    `The ${button} was clicked, but Sayso cannot tell what it should close. Click it, and check the result in the next step.`,
  "act.notRemoved": (button: string, name: string) => `The ${button} was clicked, but "${name}" is still there.`,
  "act.maybeRemoved": (button: string, name: string) =>
    `The ${button} was clicked, but Sayso cannot tell whether "${name}" has gone. Click it, and check the result in the next step.`,
  "act.notClosed": (button: string, title: string) => `The ${button} was clicked, but "${title}" is still open.`,
  "act.pageNotTurned": (link: string, page: string) =>
    `The ${link} was clicked, but the list did not go to page ${page}.`,
  "act.otherPage": (page: string, current: string) => `Page ${page} was asked for, but the current page is ${current}.`,
  "act.pageUnmarked": (link: string, page: string) =>
    `The ${link} was clicked, but nothing says that this is page ${page}. Click it, and check the rows in the next step.`,
  "act.orderUnknown": (name: string) =>
    `Sayso cannot tell whether this is now sorted by "${name}". Click or choose it, and check the order in the next step.`,
  "act.sortedOtherWay": (name: string) => `The column "${name}" was clicked, but it is sorted the other way.`,
  "act.notSorted": (name: string) => `The column "${name}" was clicked, but it is not sorted.`,
  "act.dayOutOfReach": (field: string, day: string) =>
    `Sayso cannot find ${day} in the calendar of the ${field}. Write the clicks out.`,
  "act.otherDay": (day: string, field: string, value: string) =>
    `${day} was picked, but the ${field} shows "${value}".`,
  "act.otherChoice": (option: string, dropdown: string, value: string) =>
    `"${option}" was chosen, but the ${dropdown} took "${value}".`,
  "act.choiceUnclear": (option: string, dropdown: string, value: string) =>
    `"${option}" was chosen, and the ${dropdown} shows "${value}", which may or may not stand for it. Click the dropdown and the option instead.`,
  "act.stillUnselected": (option: string) => `The ${option} was clicked, but is still not selected.`,
  "act.stillMixed": (box: string) => `The ${box} was clicked, but is still half ticked.`,
  "act.noReaction": (button: string) => `The ${button} was clicked, but nothing on the page changed.`,
  "act.searchUnanswered": (query: string, box: string) =>
    `"${query}" was sent from the ${box}, but nothing on the page changed. If that is right, type it and press Enter instead.`,
  "act.queryLost": (query: string) => `The page that came after the search shows no sign of "${query}".`,
  "act.searchElsewhere": (link: string) =>
    `This page's search may not cover "${link}", which is another page. Go there first.`,
  "act.notForSearching": (field: string) =>
    `Nothing says that the ${field} is for searching. Name the field: I type "…" into "…" and press Enter.`,
  "act.loginRefused": (user: string) => `Logging in as "${user}" did not work: the app refused it.`,
  "act.loginOfOther": (user: string) => `The page names another account than "${user}" as logged in.`,
  "act.otherUnfolded": (thing: string, other: string) =>
    `The ${thing} was clicked, but what came up is under the ${other}.`,
  "act.loginUnclear": (user: string) =>
    `The login form has gone, but the page may not have let "${user}" in. Write the steps out, and check what the page shows.`,
  "act.loginUnfinished": (user: string) =>
    `The app asks for more before it lets "${user}" in. Write the steps out, and check what the page shows.`,
  "act.turnedAway": (thing: string) =>
    `The ${thing} led to an error page or a login form. If that is intended, check for it in the next step.`,
  "act.refused": (thing: string) =>
    `The app seems to have refused what was done with the ${thing}. If that is intended, check for its message in the next step.`,
  "act.noEffect": (thing: string) => `The ${thing} was used, but nothing on the page shows that it had an effect.`,
  "act.notOpened": (thing: string) =>
    `The ${thing} was clicked, but nothing shows that what it names is open. Click it, and check the result in the next step.`,
  "act.notLanded": (thing: string, place: string) => `The ${thing} was dragged, but is not seen at the ${place}.`,
  "act.fileNotShown": (files: string, field: string) => `Nothing shows that the ${field} has taken ${files}.`,
  "act.nothingUnfolded": (thing: string) => `The ${thing} was clicked, but nothing more is shown.`,
  "act.nothingFolded": (thing: string) => `The ${thing} was clicked, but nothing has been put away.`,
  "act.stillLoggedIn": (button: string) => `The ${button} was clicked, but the page still offers to log out.`,
  "act.logoutUnclear": (button: string) =>
    `The ${button} was clicked, but nothing shows that the session has ended. Click it, and check the result in the next step.`,
};
