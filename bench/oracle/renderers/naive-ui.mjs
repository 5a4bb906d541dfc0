// Naive UI: n-data-table with a summary and a pager, in n-card, with n-descriptions.
export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  files: ["vue@3.5.49/dist/vue.global.prod.js", "naive-ui@2.45.3/dist/index.prod.js"],
  section: (title, body) => `<n-card title="${title}" style="margin:16px 0">${body}</n-card>`,
  filters: ({
    id,
  }) => `<n-form inline label-placement="left"><n-form-item v-for="filter in lists.${id}.filters" :label="filter.label">
    <n-select v-if="filter.options" v-model:value="filter.value" :options="filter.options.map((value) => ({ value, label: value }))" style="width:160px"></n-select>
    <n-input v-else v-model:value="filter.value" placeholder=""></n-input></n-form-item></n-form>`,
  pairs: () =>
    `<n-descriptions :bordered="pairs[0].label.length % 2 === 0"><n-descriptions-item v-for="pair in pairs" :label="pair.label">{{ pair.value }}</n-descriptions-item></n-descriptions>`,
  list: ({ id }) =>
    `<n-data-table v-bind="tables.${id}"><template #empty><n-empty :description="lists.${id}.emptyText"></n-empty></template></n-data-table>`,
  mount: (data) => {
    const button = (row, control) =>
      Vue.h(naive.NButton, { size: "small", onClick: () => fired(row.id, control) }, () => control);
    const propsOf = ({ id, columns, records, later, totals, hasBoxes }) => ({
      size: "small",
      data: [...records, ...later],
      rowKey: (row) => row.id,
      columns: [
        ...(hasBoxes ? [{ type: "selection" }] : []),
        ...columns.map(({ key, label }) => ({ key, title: label })),
        {
          key: "controls",
          title: data.words.actions,
          render: (row) => row.controls.map((control) => button(row, control)),
        },
      ],
      pagination: later.length > 0 && { pageSize: records.length },
      summary: totals && (() => ({ name: { value: totals.name }, amount: { value: totals.amount } })),
      onUpdateCheckedRowKeys: (ids) => selected(id, ids),
    });
    const tables = Object.fromEntries(Object.values(data.lists).map((list) => [list.id, propsOf(list)]));
    Vue.createApp({ data: () => data, setup: () => ({ tables }) })
      .use(naive)
      .mount("#app");
  },
};
