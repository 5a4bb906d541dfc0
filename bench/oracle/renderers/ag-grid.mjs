// AG Grid Community: rows placed by transforms, with the name and the controls pinned to the sides and the totals below.
export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  files: ["ag-grid-community@34.3.1/dist/ag-grid-community.min.js"],
  list: ({ id }) => `<div id="${id}"></div>`,
  mount: ({ lists, words }) => {
    const buttons = ({ id, controls = [] }) =>
      controls.map((control) => `<button onclick="fired('${id}', '${control}')">${control}</button>`).join(" ");
    for (const { id, columns, records, later, totals, hasBoxes, emptyText } of Object.values(lists))
      agGrid.createGrid(document.getElementById(id), {
        domLayout: "autoHeight",
        rowData: [...records, ...later],
        pinnedBottomRowData: totals && [totals],
        localeText: { noRowsToShow: emptyText },
        pagination: later.length > 0,
        paginationPageSize: records.length || 10,
        paginationPageSizeSelector: false,
        rowSelection: hasBoxes ? { mode: "multiRow" } : undefined,
        selectionColumnDef: { pinned: "left" },
        columnDefs: [
          ...columns.map(({ key, label }) => ({
            field: key,
            headerName: label,
            ...(key === "name" ? { pinned: "left", width: 170 } : { flex: key === "note" ? 2 : 1 }),
          })),
          {
            headerName: words.actions,
            pinned: "right",
            width: 150,
            sortable: false,
            cellRenderer: ({ data }) => buttons(data),
          },
        ],
        onSelectionChanged: ({ api }) =>
          selected(
            id,
            api.getSelectedRows().map((row) => row.id),
          ),
      });
  },
};
