// Layui: its table draws the header, the body, the totals and a copy of each fixed column as separate tables.
import { each } from "../markup.mjs";

const field = ({ value, options }) =>
  options
    ? `<select>${each(options, (option) => `<option value="${option}" ${option === value ? "selected" : ""}>${option}</option>`)}</select>`
    : `<input class="layui-input" value="${value}">`;

export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  files: ["layui@2.13.6/dist/css/layui.css", "layui@2.13.6/dist/layui.js"],
  css: "body{background:#f5f5f5}",
  section: (title, body) =>
    `<div class="layui-card"><div class="layui-card-header">${title}</div><div class="layui-card-body">${body}</div></div>`,
  filters: ({ filters }) =>
    `<form class="layui-form layui-form-item">${each(filters, (filter) => `<div class="layui-inline"><label class="layui-form-label">${filter.label}</label><div class="layui-input-inline">${field(filter)}</div></div>`)}</form>`,
  list: ({ id }) => `<table id="${id}" lay-filter="${id}"></table>`,
  mount: ({ lists, words }) =>
    layui.use(() => {
      const { table, form } = layui;
      const buttons = ({ id, controls }) =>
        controls
          .map(
            (control) =>
              `<button class="layui-btn layui-btn-xs" onclick="fired('${id}', '${control}')">${control}</button>`,
          )
          .join("");
      form.render();
      for (const { id, columns, records, later, totals, hasBoxes, emptyText } of Object.values(lists)) {
        const fixed = records.length % 2 === 1;
        const cols = [
          ...(hasBoxes ? [{ type: "checkbox", fixed: fixed && "left" }] : []),
          ...columns.map(({ key, label }) => ({ field: key, title: label, totalRow: totals?.[key] })),
          { title: words.actions, fixed: fixed && "right", width: 140, templet: buttons },
        ];
        const paging = { page: later.length > 0, limit: later.length > 0 ? records.length : 10 };
        table.render({
          elem: `#${id}`,
          data: [...records, ...later],
          cols: [cols],
          totalRow: Boolean(totals),
          text: { none: emptyText },
          ...paging,
        });
        table.on(`checkbox(${id})`, () =>
          selected(
            id,
            table.checkStatus(id).data.map((row) => row.id),
          ),
        );
      }
    }),
};
