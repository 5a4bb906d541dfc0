// Ant Design: Table with a summary and a pager, in Card, with Form and Descriptions.
const part = (name, id, body = "") => `<div data-part="${name}" data-id="${id}">${body}</div>`;

export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  files: [
    "react@18.3.1/umd/react.production.min.js",
    "react-dom@18.3.1/umd/react-dom.production.min.js",
    "dayjs@1.11.23/dayjs.min.js",
    "antd@5.29.3/dist/antd-with-locales.min.js",
  ],
  section: (title, body) => part("section", title, body),
  filters: ({ id }) => part("filters", id),
  pairs: () => part("pairs", ""),
  list: ({ id }) => part("list", id),
  mount: ({ lists, pairs, words, code }) => {
    const { Button, Card, ConfigProvider, Descriptions, Form, Input, Select, Table, Tag, locales } = antd;
    const h = React.createElement;
    const field = ({ value, options }) =>
      options
        ? h(Select, { value, style: { width: 140 }, options: options.map((option) => ({ value: option })) })
        : h(Input, { value });
    const controls = (_, row) =>
      row.controls.map((control) =>
        h(Button, { key: control, type: "link", size: "small", onClick: () => fired(row.id, control) }, control),
      );
    const table = ({ id, columns, records, later, totals, hasBoxes, emptyText }) =>
      h(Table, {
        rowKey: "id",
        size: "small",
        dataSource: [...records, ...later],
        // A height splits the header from the body, and adds a hidden row that measures the columns.
        scroll: records.length % 2 ? { y: 600 } : undefined,
        locale: { emptyText },
        columns: [
          ...columns.map(({ key, label }) => ({
            title: label,
            dataIndex: key,
            sorter: key === "amount",
            render: key === "state" ? (state) => h(Tag, {}, state) : undefined,
          })),
          { title: words.actions, render: controls },
        ],
        rowSelection: hasBoxes ? { onChange: (ids) => selected(id, ids) } : undefined,
        pagination: later.length > 0 && {
          pageSize: records.length,
          showTotal: (total) => (code === "zh" ? `共 ${total} 条` : `Total ${total} items`),
        },
        summary:
          totals &&
          (() =>
            h(
              Table.Summary.Row,
              {},
              ...[...(hasBoxes ? [{}] : []), ...columns, {}].map(({ key }, index) =>
                h(Table.Summary.Cell, { index }, totals[key]),
              ),
            )),
      });
    const parts = {
      section: (title, children) => h(Card, { title, style: { margin: "16px 0" } }, ...children),
      filters: (id) =>
        h(
          Form,
          { layout: "inline" },
          ...lists[id].filters.map((filter) => h(Form.Item, { label: filter.label }, field(filter))),
          h(Button, { onClick: () => fired("filter", "search") }, words.search),
        ),
      pairs: () =>
        h(Descriptions, {
          bordered: pairs[0].label.length % 2 === 0,
          items: pairs.map(({ label, value }) => ({ key: label, label, children: value })),
        }),
      list: (id) => table(lists[id]),
    };
    // The page's markup stands for a tree of components. All else in it is a wrapper that hides its content.
    const convert = ({ dataset, children }) =>
      (parts[dataset.part] ?? ((_, inner) => h("div", { hidden: true }, ...inner)))(
        dataset.id,
        [...children].map(convert),
      );
    const app = document.getElementById("app");
    const tree = h(
      ConfigProvider,
      { locale: code === "zh" ? locales.zh_CN : locales.en_US },
      ...[...app.children].map(convert),
    );
    ReactDOM.createRoot(app).render(tree);
  },
};
