const id = (name) => ({ css: `#${name}` });
const menu = (text) => ({ css: "#main-menu a", text });
const tool = (text) => ({ css: ".contextual a", text });
const submit = (text) => ({ css: "[type=submit]", text });
const NOTICE = id("flash_notice");
const file = { name: "trace.txt", mimeType: "text/plain", buffer: Buffer.from("It stopped.") };

export const path = "";
export const locale = "en-GB";

export async function logIn(t, password = "secret12345") {
  await t.click("Sign in");
  await t.type(id("username"), "mara");
  await t.type(id("password"), password);
  await t.key("Enter");
}

async function open(t, project, tab) {
  await t.click({ css: "#top-menu a", text: "Projects" });
  await t.click({ css: "#projects-index a", text: project });
  await t.click(menu(tab));
}

async function openIssue(t, project, subject) {
  await open(t, project, "Issues");
  await t.click(subject);
}

export const anonymous = {
  async "A wrong password is refused"(t) {
    await logIn(t, "n0t-the-one");
    await t.check(id("flash_error"));
  },
};

export const loggedIn = {
  async "Reports a bug with a file"(t) {
    await open(t, "Sandbox", "Issues");
    await t.click(tool("New issue"));
    await t.type(id("issue_subject"), "Toner runs out");
    await t.type(id("issue_description"), "It happens daily.\nNobody knows why.");
    await t.choose(id("issue_priority_id"), "High");
    await t.upload({ css: "[type=file]" }, file);
    await t.placeOf({ css: ".attachments_fields .description" });
    await t.click(submit("Create"));
    await t.check({ css: ".priority .value" });
    await t.check("trace.txt");
  },
  async "An issue needs a subject"(t) {
    await open(t, "Sandbox", "Issues");
    await t.click(tool("New issue"));
    await t.click(submit("Create"));
    await t.check("Subject cannot be blank");
  },
  async "Assigns an issue, with a note"(t) {
    await openIssue(t, "Sandbox", "Crash on startup");
    await t.click(tool("Edit"));
    await t.choose(id("issue_assigned_to_id"), "Devon Okafor");
    await t.type(id("issue_notes"), "Please look today");
    await t.click(submit("Submit"));
    await t.check({ css: ".assigned-to .value a" });
    await t.check("Please look today");
  },
  async "Filters by status"(t) {
    await open(t, "Apollo", "Issues");
    await t.choose(id("operators_status_id"), "closed");
    await t.click("Apply");
    await t.check({ css: "td.status", beside: "Reset a customer password" });
  },
  async "Changes a priority from the context menu"(t) {
    await open(t, "Bulk Yard", "Issues");
    await t.click({ css: "td.tracker", beside: "Forklift needs oil" }, { button: "right" });
    await t.hover({ css: "#context-menu a", text: "Priority" });
    await t.click({ css: "#context-menu a", text: "Urgent" });
    await t.check({ css: "td.priority", text: "Urgent" });
  },
  async "Logs time"(t) {
    await openIssue(t, "Timesheets", "Write the user guide");
    await t.click(tool("Log time"));
    await t.type(id("time_entry_hours"), "1.5");
    await t.choose(id("time_entry_activity_id"), "Design");
    await t.click(submit("Create"));
    await t.check(NOTICE);
    await t.check({ css: ".spent-time .value a" });
  },
  async "Deletes an issue"(t) {
    await openIssue(t, "Sandbox", "Duplicate report");
    await t.click({ css: ".contextual .drdn-trigger" });
    await t.click({ css: ".drdn-items .icon-del" });
    await t.press("OK");
    await t.check(NOTICE);
  },
  async "Edits a wiki page"(t) {
    await open(t, "Sandbox", "Wiki");
    await t.click(tool("Edit"));
    await t.type(id("content_text"), "Closed on Fridays.");
    await t.click(submit("Save"));
    await t.check({ css: ".wiki-page p" });
  },
  async "Searches the projects"(t) {
    await t.type(id("q"), "invoice");
    await t.key("Enter");
    await t.check({ css: "#content h3" });
  },
};
