// The English of the generated pages, and the ways in which a tester words each claim about them.
// A wording is used only where all of its {slots} are given. Those of `slotsOf` in ../claims.mjs that are empty are conditions.
const people = [
  ["Ann", "Anna", "Ann Lee"],
  ["Bob", "Bobby", "Bob Stone"],
  ["Dan", "Dana", "Jordan"],
  ["Eve", "Evelyn", "Steve"],
  ["Carl Diaz", "Carla Diaz"],
  ["Mia Wong", "Mia Wang"],
  ["Omar Haddad"],
  ["Priya Nair"],
  ["Tom", "Tomas"],
];
const cities = ["Oslo", "York", "New York", "Lima", "Perth", "Porto"];
const goods = [
  ["Green Tea", "Green Tea Deluxe"],
  ["Mug", "Travel Mug", "Mugwort"],
  ["Pen", "Pencil", "Pen Case"],
  ["Lamp", "Clamp"],
  ["Kettle", "Kettle XL"],
  ["Cork Mat"],
  ["Honey Spoon"],
];
const codes = (prefix) => [10, 21, 34, 47, 58].map((at) => [at, `${at}1`, `${at}10`].map((end) => `${prefix}-${end}`));

export default {
  code: "en",
  /** Each `labels` names the columns: the record's name, another's name, its state, its group, a number and a note. */
  kinds: [
    {
      one: "customer",
      many: "customers",
      titles: ["Customers"],
      names: people,
      labels: ["Name", "Owner", "Status", "City", "Balance", "Note"],
      states: ["Active", "Inactive", "Pending"],
      groups: cities,
    },
    {
      one: "employee",
      many: "employees",
      titles: ["Employees"],
      names: people,
      labels: ["Name", "Manager", "Status", "Team", "Hours", "Comment"],
      states: ["Available", "Unavailable", "On leave"],
      groups: ["Sales", "Presales", "Finance", "Legal", "Design"],
    },
    {
      one: "product",
      many: "products",
      titles: ["Products"],
      names: goods,
      labels: ["Name", "Substitute", "Status", "Category", "Price", "Remark"],
      states: ["Published", "Unpublished", "Draft"],
      groups: ["Kitchen", "Garden", "Office", "Home Office", "Gifts"],
    },
  ],
  /** Records that go by a code, and that mention the names of the first list. */
  dependents: [
    {
      one: "order",
      many: "orders",
      titles: ["Orders"],
      names: codes("SO"),
      labels: ["Number", "Contact", "Status", "City", "Amount", "Note"],
      states: ["Paid", "Unpaid", "Pending"],
      groups: cities,
    },
    {
      one: "ticket",
      many: "tickets",
      titles: ["Tickets"],
      names: codes("TK"),
      labels: ["Code", "Subject", "Status", "Priority", "Minutes", "Comment"],
      states: ["Resolved", "Unresolved", "Blocked"],
      groups: ["Low", "Normal", "High", "Urgent"],
    },
  ],
  words: {
    site: "Northwind",
    pages: ["Overview", "Workspace", "Back office"],
    menu: ["Home", "Reports", "Settings"],
    edit: "Edit",
    delete: "Delete",
    actions: "Actions",
    search: "Search",
    any: "All",
    total: "Total",
    basics: "Basics",
    more: "More",
    previous: "Previous",
    next: "Next",
    colon: ": ",
    nothing: "No data",
    recent: "Recently viewed",
    details: ["Summary", "Account details"],
    pairs: {
      Plan: ["Basic", "Basic Plus", "Premium"],
      Region: ["North", "North East", "South"],
      "Credit limit": ["500", "1500", "5000"],
      "Credit used": ["50", "150", "450"],
    },
    notes: (name) => [`Ask ${name} first`, `Same as ${name}`, `Merged with ${name}`],
    plainNotes: ["Checked in May", "Call back", "Imported"],
    add: (one) => `Add ${one}`,
    noMatch: (query) => `No results for "${query}"`,
    inAll: (total) => `${total} in total`,
    later: (at) => `Zed ${at}`,
  },
  nouns: { table: ["row", "rows"], cards: ["card", "cards"], list: ["item", "items"] },
  listNames: ({ title, one, many }, isTable) =>
    isTable
      ? [`the ${many} table`, `the "${title}" table`, `the ${one} list`]
      : [`the ${one} list`, `the "${title}" list`, `the list of ${many}`],
  onlyList: (isTable) => (isTable ? "the table" : "the list"),
  sectionNames: (title) => [`the ${title} section`, `the "${title}" section`, `the "${title}" panel`],
  ordinals: ["first", "second", "third"],
  last: "last",
  directions: { up: ["ascending", "lowest first"], down: ["descending", "highest first"] },
  wordings: {
    cell: [
      'the {column} in the {row} for "{name}" should be "{value}"',
      'the {column} of "{name}" is "{value}"',
      'the {row} for "{name}" has {column} "{value}"',
      '{list} has {aRow} for "{name}" with {column} "{value}"',
      'the {column} of the {one} "{name}" should be "{value}"',
      '{headed}the row for "{name}" shows "{value}" in the {column} column',
      '{headed}{list} has a row with {key} "{name}" and {column} "{value}"',
    ],
    notCell: [
      'the {column} in the {row} for "{name}" should not be "{value}"',
      'the {column} of "{name}" is not "{value}"',
    ],
    inRow: ['the {row} for "{name}" should contain "{value}"', 'I should see "{value}" in the {row} for "{name}"'],
    notInRow: [
      'the {row} for "{name}" should not contain "{value}"',
      'I should not see "{value}" in the {row} for "{name}"',
    ],
    whereCell: [
      'the {column} in the {row} where {by} is "{known}" should be "{value}"',
      'the {row} where {by} is "{known}" has {column} "{value}"',
      'in {list}, the {column} of the {row} whose {by} is "{known}" is "{value}"',
    ],
    where: [
      '{list} has {aRow} where {by} is "{known}"',
      'I should see {aRow} with {by} "{known}" in {list}',
      'there is {a} whose {by} is "{known}"',
    ],
    notWhere: [
      '{list} has no {row} where {by} is "{known}"',
      'I should not see {aRow} with {by} "{known}" in {list}',
      '{whole}there is no {one} whose {by} is "{known}"',
    ],
    named: [
      'I should see {a} named "{name}"',
      '{list} has {a} named "{name}"',
      'there is {a} called "{name}" in {list}',
    ],
    notNamed: [
      'I should not see {a} named "{name}"',
      '{whole}there is no {one} named "{name}"',
      '{whole}{list} should not have {a} named "{name}"',
    ],
    row: ['{list} should have {aRow} for "{name}"', 'I should see {aRow} for "{name}" in {list}'],
    notRow: ['{list} should not have {aRow} for "{name}"', 'there is no {row} for "{name}" in {list}'],
    text: ['I should see "{value}" in {area}', '{area} should contain "{value}"', '"{value}" is shown in {area}'],
    notText: [
      'I should not see "{value}" in {area}',
      '{area} should not contain "{value}"',
      '"{value}" should not be in {area}',
    ],
    count: [
      "{rowsAgree}{list} should have {count} {rows}",
      "{rowsAgree}{list} shows {count} {rows}",
      "{whole}there are {count} {many} in {list}",
      "I should see {count} {many} in {list}",
      "{whole}{list} has {count} {many}",
    ],
    atLeast: [
      "{whole}{rowsAgree}{list} has at least {count} {rows}",
      "{whole}there should be at least {count} {many} in {list}",
    ],
    empty: ["{list} should be empty", "{rowsAgree}{list} has no {rows}", "there are no {many} in {list}"],
    notEmpty: ["{list} should not be empty"],
    every: [
      '{headed}{only}every value in the {column} column is "{value}"',
      '{rowsAgree}every {row} in {list} has {column} "{value}"',
      '{only}{rowsAgree}all {rows} should have {column} "{value}"',
      '{whole}all {many} have {column} "{value}"',
      '{headed}the {column} column of {list} should only contain "{value}"',
    ],
    everyContains: [
      '{rowsAgree}every {row} in {list} contains "{value}"',
      '{only}{rowsAgree}every {row} contains "{value}"',
    ],
    some: [
      '{headed}{only}the {column} column should contain "{value}"',
      '{headed}I should see "{value}" in the {column} column of {list}',
    ],
    none: [
      '{headed}{only}the {column} column should not contain "{value}"',
      '{headed}I should not see "{value}" in the {column} column of {list}',
      'no {row} in {list} has {column} "{value}"',
    ],
    place: [
      '{rowsAgree}the {nth} {row} in {list} is for "{name}"',
      '{whole}the {nth} {one} in {list} is "{name}"',
      '{headed}{rowsAgree}the {key} in the {nth} row of {list} should be "{name}"',
      '{only}{rowsAgree}the {nth} {row} is for "{name}"',
    ],
    placeCell: [
      '{rowsAgree}the {column} in the {nth} {row} of {list} should be "{value}"',
      '{whole}the {column} of the {nth} {one} is "{value}"',
    ],
    order: [
      '"{name}" should appear before "{other}" in {list}',
      '"{other}" comes after "{name}" in {list}',
      '{only}"{name}" is listed before "{other}"',
    ],
    sorted: [
      "{list} should be sorted by {column} in {direction} order",
      "the {many} are sorted by {column}, {extreme}",
      "{headed}{only}the {column} column should be sorted in {direction} order",
    ],
    pair: [
      'the {label} in {area} should be "{value}"',
      '"{label}" in {area} is "{value}"',
      '{unique}the {label} should be "{value}"',
    ],
    notPair: ['the {label} in {area} should not be "{value}"'],
    control: [
      'the {row} for "{name}" has a "{control}" {widget}',
      'I should see a "{control}" {widget} in the {row} for "{name}"',
    ],
    notControl: [
      'there is no "{control}" {widget} in the {row} for "{name}"',
      'I should not see "{control}" in the {row} for "{name}"',
    ],
    click: [
      'I click "{control}" in the {row} for "{name}"',
      'I click "{control}" next to "{name}"',
      'I click the {control} {widget} in the "{name}" {row}',
      'I click "{control}" in the {row} for "{name}" in {list}',
      'I click "{control}" for the {one} "{name}"',
    ],
    clickNamed: [
      'I click "{control}" for the {one} named "{name}"',
      '{headed}I click "{control}" in the row where {key} is "{name}"',
    ],
    clickWhere: [
      'I click "{control}" in the {row} where {by} is "{known}"',
      'in {list}, I click "{control}" in the {row} whose {by} is "{known}"',
      'I click "{control}" in the {row} with {by} "{known}"',
    ],
    clickPlace: [
      '{rowsAgree}I click "{control}" in the {nth} {row} of {list}',
      '{whole}I click "{control}" for the {nth} {one}',
    ],
    tick: [
      'I tick the checkbox in the {row} for "{name}"',
      'I select the {row} for "{name}"',
      'I check the checkbox next to "{name}"',
    ],
    tickWhere: ['I tick the checkbox in the {row} where {by} is "{known}"'],
  },
  widgets: { button: "button", link: "link" },
  a: (one) => `${/^[aeiou]/.test(one) ? "an" : "a"} ${one}`,
  /** Whether a person would say that the text shows these words. */
  shows: (text, words) => ` ${text.toLowerCase().replace(/[":,]/g, " ")} `.includes(` ${words.toLowerCase()} `),
  /** Whether a person might take a record of this name to be the one that the words call for. */
  mayBeCalled: (name, words) => ` ${name} `.includes(` ${words} `),
};
