// Vant: a column as narrow as a phone's, in which each record is a group of cells with its state as a tag.
export default {
  shape: "cards",
  draws: ["boxes", "pager"],
  files: ["vue@3.5.49/dist/vue.global.prod.js", "vant@4.9.21/lib/index.css", "vant@4.9.21/lib/vant.min.js"],
  css: "#app{max-width:480px;background:#f7f8fa} .record{margin:12px 16px} .record .van-checkbox{margin-right:8px} .foot{padding:8px 16px;text-align:right} .foot .van-button{margin-left:8px}",
  section: (title, body) => `<div style="margin-bottom:20px"><van-nav-bar title="${title}"></van-nav-bar>${body}</div>`,
  filters: ({ id }) => `<van-cell-group><van-field v-for="filter in lists.${id}.filters" v-model="filter.value"
    :label="filter.label" :is-link="!!filter.options" :readonly="!!filter.options"></van-field></van-cell-group>`,
  pairs: () =>
    `<van-cell-group><van-cell v-for="pair in pairs" :title="pair.label" :value="pair.value"></van-cell></van-cell-group>`,
  list: ({ id, hasBoxes, records, later, emptyText }) =>
    records.length === 0
      ? `<van-empty image-size="80" description='${emptyText}'></van-empty>`
      : `<van-list finished><van-cell-group v-for="record in lists.${id}.records" inset class="record">
      <van-cell center size="large" :title="record.name" title-style="font-weight:600">
        ${hasBoxes ? `<template #icon><van-checkbox v-model="record.isTicked" shape="square" @change="fired(record.id, 'tick')"></van-checkbox></template>` : ""}
      </van-cell>
      <van-cell v-for="{ key, label } in lists.${id}.columns.slice(1)" :title="label">
        <van-tag v-if="key === 'state'" plain type="primary">{{ record.state }}</van-tag><template v-else>{{ record[key] }}</template>
      </van-cell>
      <div class="foot"><van-button v-for="control in record.controls" size="small" round @click="fired(record.id, control)">{{ control }}</van-button></div>
    </van-cell-group></van-list>
    ${later.length > 0 ? `<van-pagination :model-value="1" mode="simple" :total-items="${records.length + later.length}" :items-per-page="${records.length}" :prev-text="words.previous" :next-text="words.next" @change="fired('pager', 'turn')"></van-pagination>` : ""}`,
  mount: (data) =>
    Vue.createApp({ data: () => data, methods: { fired } })
      .use(vant)
      .mount("#app"),
};
