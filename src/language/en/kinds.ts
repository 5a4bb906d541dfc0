import { type Rules, words, wordsFor } from "../language.ts";
import { ownWords } from "../meanings/targets.ts";

export const PLURAL_KINDS = {
  button: "buttons",
  link: "links",
  icon: "icons",
  image: "images",
  menuitem: "menu (items|entries|options)",
  heading: "headings",
  field: "fields|inputs|boxes|(text|input) (fields|boxes)",
  checkbox: "checkboxes|check boxes|tick boxes",
  radio: "radio buttons",
  switch: "switches|toggles",
  dropdown: "dropdowns",
  option: "options",
  tab: "tabs",
  row: "[table|data] rows|[list] items|entries|records|cards|lines",
  column: "columns",
  columnheader: "column (headers|headings)",
  region: "sections|panels",
  error: "errors|error messages|validation (errors|messages)|warnings|warning messages",
  success: "(success|confirmation) messages",
};

/** What testers call the things on a screen, and their positions. */
export const kinds: Rules = {
  control: [
    "<plainControl>",
    ...words({
      "textarea [field]|text area [field]": { kind: "field", ownName: { text: "text area", literal: false } },
      "number (field|box|input)": { kind: "field", ownName: { text: "number", literal: false } },
    }),
  ],
  plainControl: wordsFor("kind", {
    button: "button|btn|cta",
    link: "link|hyperlink|link text",
    icon: "icon|icon button",
    image: "image|picture|photo",
    heading: "heading|headline|(page|main) heading|subheading",
    field:
      "field|input|box|textbox|textfield|inputfield|autocomplete [field]|(text|input|form|entry) (field|box|input)|(input|entry) area|(textbox|text box) field|[date] picker",
    searchbox: "searchbox|search (box|field|bar|input)",
    checkbox: "(checkbox|check box) [field]|check-box|tick box|tickbox",
    radio: "radio|radio (button|option)|radiobutton",
    switch: "switch|toggle|toggle (switch|button)",
    dropdown:
      "(dropdown|drop-down|drop down) [list|menu|box|field]|select [box|list|field|menu]|combobox|combo box|selector|(multi-select|multiselect) [dropdown|box|field]",
    option: "option",
    slider: "slider",
    tab: "tab|tab button",
    menuitem: "menu (item|option|entry|link)|submenu",
    columnheader: "column (header|heading|title)",
  }),
  container: ["<plainContainer>", { says: "<noun:toastWord>", gives: { kind: "message" } }],
  plainContainer: wordsFor("kind", {
    row: "row|table row|list item|card",
    cell: "cell",
    column: "column",
    tableheader: "table (header|head|heading)|header row|(table|column) headers",
    table: "table|grid|data table",
    list: "list|listing",
    form: "form",
    menu: "menu",
    dialog:
      "[confirmation|confirm|modal] (dialog|dialogue) [box|window] [that (appears|opens)]|[confirmation] modal [window]|drawer|(confirm|confirmation) (box|popup|pop-up|prompt|window)|browser [confirmation|confirm] (dialog|popup|pop-up|prompt|confirmation|alert)|confirmbox|prompt|alertbox|alert (box|dialog)",
    popup: "(popup|pop-up|pop up) [window]",
    region:
      "section|panel|area|region|block|widget|pane|fieldset|accordion [item|panel|section]|tab (panel|content)|group|filter|banner|toolbar",
    navigation: "[top|main] (navigation|nav) [bar|menu]|navbar|menu bar|top (bar|menu)",
    sidebar: "[left] sidebar|side (bar|panel|menu|navigation)|left (menu|navigation)",
    footer: "[page] footer",
    main: "main (content|area|panel|pane)|(page|article) (body|content|text)|content area|article",
    pagination: "pagination [bar|controls]|pager|paginator",
    calendar: "calendar",
    frame: "frame|iframe",
    tooltip: "tooltip",
    spinner: "[loading] spinner|loader|loading (indicator|icon)",
    message:
      "alert [message]|notification [message]|flash [message|notice]|status message|(popup|pop-up|pop up) message",
  }),
  toastWord: [{ says: "([info] toast [message|notification]|snackbar)", means: ownWords }],
  errorSort: [{ says: "error (toast|banner)", means: ownWords }],
  successSort: [{ says: "success (toast|banner)", means: ownWords }],
  bannerWord: [{ says: "banner", means: ownWords }],
  notice: [
    "<plainNotice>",
    { says: "<noun:errorSort>", gives: { kind: "error" } },
    { says: "<noun:successSort>", gives: { kind: "success" } },
    { says: "(error|warning) (box|popup|pop-up|bar|notice)|inline error|warning banner", gives: { kind: "error" } },
    { says: "success (box|popup|pop-up|bar|notice)", gives: { kind: "success" } },
  ],
  plainNotice: wordsFor("kind", {
    error:
      "error [message|flash [message]|text|notification|alert]|validation (error [message]|message)|warning [message]",
    success: "success (message|flash [message]|notification|alert)|confirmation message",
    message: "message|notice",
  }),
  kind: ["<control>", "<container>", "<notice>"],
  kinds: wordsFor("kind", PLURAL_KINDS),
  rowWord: words({ "row|item|entry|record|line|card": { kind: "row" } }),
  record: [
    {
      means: ownWords,
      says: "(product|item|order|user|todo|task|customer|article|post|entry|record|project|category|book|file|tag|employee|member|contact|ticket|invoice|course|student|client|supplier|vendor|company|account|document|folder|report|event|booking|request|issue|comment|note|role|team|department|job|lead|coupon)",
    },
  ],
  /** Things that are found by their words alone. */
  piece: [
    {
      means: ownWords,
      says: "([tree] node|tree item|breadcrumb [item]|chip|badge|tile|step|action|suggestion|[color|colour] swatch|thumbnail|plan|stepper|(accordion|panel|section) (header|title))",
    },
  ],
  position: [
    ..."first second third fourth fifth sixth seventh eighth ninth tenth"
      .split(" ")
      .map((says, index) => ({ says, gives: { ordinal: index + 1 } })),
    { says: "last", gives: { ordinal: -1 } },
    "<nth>",
  ],
  edgeRow: [
    { says: "(top|topmost) row", gives: { kind: "row", ordinal: 1 } },
    { says: "(bottom|final) row", gives: { kind: "row", ordinal: -1 } },
  ],
  end: words({ "top|start": { ordinal: 1 }, "bottom|end": { ordinal: -1 } }),
  below: words({ "below|beneath|under|underneath": { side: "below" } }),
  side: wordsFor("side", {
    above: "above",
    below: "below|beneath|underneath",
    left: "[(to|on) the] left of",
    right: "[(to|on) the] right of",
  }),
  portion: wordsFor("portion", { header: "header", title: "title|heading", body: "body", footer: "footer" }),
  place: [
    ...wordsFor("place", {
      top: "top",
      bottom: "bottom",
      left: "[far] left|left-hand",
      right: "[far] right|right-hand",
      middle: "middle|centre|center",
    }),
    "<corner>",
  ],
  corner: wordsFor("place", {
    "top-left": "(top|upper) (left|left-hand)|top-left|upper-left",
    "top-right": "(top|upper) (right|right-hand)|top-right|upper-right",
    "bottom-left": "(bottom|lower) (left|left-hand)|bottom-left|lower-left",
    "bottom-right": "(bottom|lower) (right|right-hand)|bottom-right|lower-right",
  }),
};
