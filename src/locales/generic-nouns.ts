/** A noun for the entries of any list, which says nothing of what they are: "3 items", 两条记录. */
export const ANY_RECORD =
  /^(?:(?:table|list|data|search) )?(?:(?:row|record|item|line|result|thing)s?|entry|entries|data)$|^(?:行|条目|记录|数据|(?:搜索|查询|筛选)?结果|内容)$/i;

export const RESULTS = /^(?:search )?results$|结果$/i;

/** A noun for what records are classed by. Such a thing is as often a checkbox, a link or a badge as it is a row. */
export const CLASSIFIER = /^(?:category|tag|role|team|department)$/i;

/** A title that itself says that it is a list's: “商品列表”. */
export const LIST_TITLE = /.(?:列表|表格|清单|清單)$/;

/** In "2 rows are selected", nothing is called "2 rows". */
export const AN_AMOUNT = /^\d+ \p{Ll}+s$|^\d+ ?[行条项个]$/u;
