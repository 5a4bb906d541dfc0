// DataTables, with its own search box, page length, summary line and pager.
import { gridOf, tr } from "../markup.mjs";

export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  files: [
    "jquery@3.8.0/dist/jquery.min.js",
    "datatables.net@2.3.8/js/dataTables.min.js",
    "datatables.net-dt@2.3.8/css/dataTables.dataTables.min.css",
  ],
  list(list, words) {
    const { head, rows, totals } = gridOf({ ...list, records: [...list.records, ...list.later] }, words);
    return `<table id="${list.id}" class="display compact"><thead>${tr(head, "th")}</thead><tbody>${rows.map((cells) => tr(cells)).join("")}</tbody>
      ${totals ? `<tfoot>${tr(totals, "th")}</tfoot>` : ""}</table>`;
  },
  mount: ({ lists, code }) => {
    const chinese = {
      search: "搜索：",
      lengthMenu: "每页 _MENU_ 条",
      info: "第 _START_ 至 _END_ 条，共 _TOTAL_ 条",
      infoEmpty: "共 0 条",
    };
    for (const { id, records, later, emptyText } of Object.values(lists)) {
      const pageLength = later.length > 0 ? records.length : 10;
      // Scrolling clones the header and the footer into tables of their own.
      const scrolling = records.length % 2 ? { scrollY: 400, scrollCollapse: true } : {};
      new DataTable(`#${id}`, {
        order: [],
        pageLength,
        lengthMenu: [pageLength, 50],
        ...scrolling,
        language: { ...(code === "zh" && chinese), emptyTable: emptyText },
      });
    }
  },
};
