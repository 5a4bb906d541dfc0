// Tabulator: a grid of divs, with a row of totals and a pager in its footer.
export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  files: ["tabulator-tables@6.7.1/dist/css/tabulator.min.css", "tabulator-tables@6.7.1/dist/js/tabulator.min.js"],
  list: ({ id }) => `<div id="${id}"></div>`,
  mount: ({ lists, words }) => {
    const buttons = ({ id, controls }) =>
      controls.map((control) => `<button onclick="fired('${id}', '${control}')">${control}</button>`).join(" ");
    const boxes = { formatter: "rowSelection", titleFormatter: "rowSelection", headerSort: false, width: 40 };
    for (const { id, columns, records, later, totals, hasBoxes, emptyText } of Object.values(lists)) {
      const table = new Tabulator(`#${id}`, {
        data: [...records, ...later],
        layout: "fitColumns",
        placeholder: emptyText,
        pagination: later.length > 0,
        paginationSize: records.length,
        paginationCounter: "rows",
        columns: [
          ...(hasBoxes ? [boxes] : []),
          ...columns.map(({ key, label }) => ({
            field: key,
            title: label,
            bottomCalc: totals?.[key] && (() => totals[key]),
          })),
          { title: words.actions, headerSort: false, formatter: (cell) => buttons(cell.getData()) },
        ],
      });
      table.on("rowSelectionChanged", (rows) =>
        selected(
          id,
          rows.map((row) => row.id),
        ),
      );
    }
  },
};
