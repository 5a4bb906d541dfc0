// Element Plus: el-table with a fixed column and a summary, in el-card, with el-form and el-descriptions.
export default {
  shape: "table",
  draws: ["boxes", "totals", "pager"],
  files: [
    "vue@3.5.49/dist/vue.global.prod.js",
    "element-plus@2.14.9/dist/index.css",
    "element-plus@2.14.9/dist/index.full.min.js",
    "element-plus@2.14.9/dist/locale/zh-cn.min.js",
  ],
  section: (title, body) => `<el-card header="${title}" style="margin:16px 0">${body}</el-card>`,
  filters: ({ id }) => `<el-form inline><el-form-item v-for="filter in lists.${id}.filters" :label="filter.label">
      <el-select v-if="filter.options" v-model="filter.value" style="width:160px"><el-option v-for="option in filter.options" :value="option"></el-option></el-select>
      <el-input v-else v-model="filter.value"></el-input></el-form-item>
    <el-form-item><el-button @click="fired('filter', 'search')">{{ words.search }}</el-button></el-form-item></el-form>`,
  pairs: () =>
    `<el-descriptions :border="pairs[0].label.length % 2 === 0"><el-descriptions-item v-for="pair in pairs" :label="pair.label">{{ pair.value }}</el-descriptions-item></el-descriptions>`,
  list: ({
    id,
    hasBoxes,
    totals,
    records,
    later,
  }) => `<el-table :data="lists.${id}.records" :empty-text="lists.${id}.emptyText"
      ${totals ? `show-summary :summary-method="({ columns }) => columns.map(({ property }) => lists.${id}.totals[property] ?? '')"` : ""}
      @selection-change="(rows) => selected('${id}', rows.map((row) => row.id))">
      ${hasBoxes ? '<el-table-column type="selection"></el-table-column>' : ""}
      <el-table-column v-for="column in lists.${id}.columns" :prop="column.key" :label="column.label" :sortable="column.key === 'amount'">
        <template v-if="column.key === 'state'" #default="{ row }"><el-tag>{{ row.state }}</el-tag></template></el-table-column>
      <el-table-column :label="words.actions" fixed="right" width="150"><template #default="{ row }">
        <el-button v-for="control in row.controls" link type="primary" @click="fired(row.id, control)">{{ control }}</el-button></template></el-table-column></el-table>
    ${later.length > 0 ? `<el-pagination layout="total, prev, pager, next" :total="${records.length + later.length}" :page-size="${records.length}" @current-change="fired('pager', $event)" :current-page="1"></el-pagination>` : ""}`,
  mount: (data) =>
    Vue.createApp({ data: () => data, methods: { fired, selected } })
      .use(ElementPlus, data.code === "zh" ? { locale: ElementPlusLocaleZhCn } : {})
      .mount("#app"),
};
