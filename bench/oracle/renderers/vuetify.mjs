// Vuetify: v-data-table with its footer, in v-card, with floating labels on the filters.
export default {
  shape: "table",
  draws: ["boxes", "pager"],
  files: [
    "vue@3.5.49/dist/vue.global.prod.js",
    "vuetify@3.13.8/dist/vuetify.min.css",
    "vuetify@3.13.8/dist/vuetify.min.js",
    "@mdi/font@7.4.47/css/materialdesignicons.min.css",
  ],
  css: ".v-application__wrap{min-height:0}",
  root: (body) => `<v-app>${body}</v-app>`,
  section: (title, body) => `<v-card title="${title}" class="my-4"><v-card-text>${body}</v-card-text></v-card>`,
  filters: ({ id }) => `<v-row><v-col v-for="filter in lists.${id}.filters" cols="3">
    <v-select v-if="filter.options" v-model="filter.value" :label="filter.label" :items="filter.options" hide-details></v-select>
    <v-text-field v-else v-model="filter.value" :label="filter.label" hide-details></v-text-field></v-col></v-row>`,
  list: ({
    id,
    hasBoxes,
    records,
    later,
  }) => `<v-data-table :items="[...lists.${id}.records, ...lists.${id}.later]" density="compact"
      :headers="[...lists.${id}.columns.map(({ key, label }) => ({ key, title: label })), { key: 'controls', title: words.actions, sortable: false }]"
      :items-per-page="${later.length > 0 ? records.length : 10}" :no-data-text="lists.${id}.emptyText" ${hasBoxes ? "show-select" : ""}
      v-on="{ 'update:modelValue': (ids) => selected('${id}', ids) }">
      <template #item.state="{ value }"><v-chip size="small">{{ value }}</v-chip></template>
      <template #item.controls="{ item }"><v-btn v-for="control in item.controls" size="small" variant="text" @click="fired(item.id, control)">{{ control }}</v-btn></template>
    </v-data-table>`,
  mount: (data) =>
    Vue.createApp({ data: () => data, methods: { fired, selected } })
      .use(Vuetify.createVuetify({ theme: { defaultTheme: "light" } }))
      .mount("#app"),
};
