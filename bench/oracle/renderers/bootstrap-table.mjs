// Bootstrap Table, in Bootstrap's cards, with its own pager and footer, and links for controls.
export default {
  shape: "table",
  control: "link",
  draws: ["boxes", "totals", "pager"],
  files: [
    "bootstrap@5.3.9/dist/css/bootstrap.min.css",
    "bootstrap-table@1.28.0/dist/bootstrap-table.min.css",
    "jquery@3.8.0/dist/jquery.min.js",
    "bootstrap@5.3.9/dist/js/bootstrap.bundle.min.js",
    "bootstrap-table@1.28.0/dist/bootstrap-table.min.js",
    "bootstrap-table@1.28.0/dist/bootstrap-table-locale-all.min.js",
  ],
  section: (title, body) =>
    `<div class="card my-3"><div class="card-header">${title}</div><div class="card-body">${body}</div></div>`,
  list: ({ id }) => `<table id="${id}"></table>`,
  mount: ({ lists, words, code }) => {
    const link = (id, control) =>
      `<a href="javascript:void(0)" class="me-2" onclick="fired('${id}', '${control}')">${control}</a>`;
    for (const { id, columns, records, later, totals, hasBoxes, emptyText } of Object.values(lists)) {
      const table = $(`#${id}`);
      const report = () =>
        selected(
          id,
          table.bootstrapTable("getSelections").map((row) => row.id),
        );
      table.bootstrapTable({
        locale: code === "zh" ? "zh-CN" : "en-US",
        data: [...records, ...later],
        columns: [
          ...(hasBoxes ? [{ checkbox: true, field: "isChosen" }] : []),
          ...columns.map(({ key, label }) => ({
            field: key,
            title: label,
            sortable: true,
            footerFormatter: () => totals?.[key] ?? "",
          })),
          {
            title: words.actions,
            formatter: (_, row) => row.controls.map((control) => link(row.id, control)).join(""),
          },
        ],
        pagination: later.length > 0,
        pageSize: records.length,
        showFooter: Boolean(totals),
        formatNoMatches: () => emptyText,
      });
      table.on("check.bs.table uncheck.bs.table check-all.bs.table", report);
    }
  },
};
