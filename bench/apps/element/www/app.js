const { ElMessage, ElMessageBox } = ElementPlus;
const tabs = { customers: "客户列表", import: "批量导入", settings: "系统设置" };
const levels = ["普通", "白银", "黄金", "钻石"];
const cities = ["北京", "上海", "广州", "深圳", "杭州", "成都", "南京", "武汉", "西安", "重庆", "苏州", "厦门", "拉萨"];
const names =
  `华信科技 华信科技园 远航贸易 金穗食品 蓝海传媒 东岳建材 明德教育 安康医药 恒通物流 锦绣服饰 天成电子 绿野园林
  博雅图书 长风汽配 瑞丰科技 百川水务 晨光家居 中州机械 海纳咨询 四季酒店 云帆旅游 德润化工 新叶印务`.split(/\s+/);
const balances = [1200, 200, 98000, 950, 11200, 0, 3600, 15000, 480, 7200];
const blank = { name: "", phone: "", level: "", city: "", kind: "企业", balance: 0, signed: "", enabled: true };
const required = (message) => ({ required: true, message, trigger: "change" });
const latency = () => new Promise((done) => setTimeout(done, 500));
const accepted = (promise) => promise.catch(() => false);

Vue.createApp({
  data: () => ({
    tabs,
    levels,
    cities,
    customers: names.map((name, i) => ({
      ...blank,
      id: `KH${1001 + i}`,
      name,
      phone: `138000010${10 + i}`,
      level: levels[i % 4],
      city: cities[i % 6],
      balance: balances[i % 10] + 10 * Math.floor(i / 10),
      signed: `2024-03-${String(i + 1).padStart(2, "0")}`,
      enabled: i % 3 !== 2,
    })),
    nextId: 1001 + names.length,
    user: "",
    tab: "customers",
    busy: false,
    loading: false,
    login: { name: "", password: "", remember: false, error: "" },
    loginRules: { name: required("用户名不能为空"), password: required("密码不能为空") },
    query: { name: "", level: "" },
    filter: { name: "", level: "" },
    sort: {},
    page: 1,
    size: 10,
    selected: [],
    editing: false,
    form: { ...blank },
    formError: "",
    detail: null,
    imported: "",
    rules: {
      name: required("客户名称不能为空"),
      phone: [required("手机号不能为空"), { pattern: /^1\d{10}$/, message: "手机号格式不正确", trigger: "blur" }],
      level: required("请选择等级"),
    },
    settings: { mail: false, address: "ops@example.test", days: 30, error: "" },
  }),
  computed: {
    rows() {
      const { name, level } = this.filter,
        sign = { ascending: 1, descending: -1 }[this.sort.order] ?? 0;
      return this.customers
        .filter((c) => c.name.includes(name) && (!level || c.level === level))
        .sort((a, b) => sign * (a.balance - b.balance));
    },
    pageRows() {
      return this.rows.slice((this.page - 1) * this.size, this.page * this.size);
    },
    route() {
      return this.user ? this.tab : "login";
    },
  },
  watch: {
    route: {
      immediate: true,
      handler(route) {
        history.replaceState(null, "", `#/${route}`);
        document.title = `${tabs[route] ?? "登录"} - 云杉客户管理`;
      },
    },
  },
  methods: {
    toast: (message) => ElMessage.success(message),
    money: (n) => `¥${n.toLocaleString("en-US", { minimumFractionDigits: 2 })}`,
    async request(flag = "busy") {
      this[flag] = true;
      await latency();
      this[flag] = false;
    },
    add(fields) {
      this.customers.unshift({ ...blank, ...fields, id: `KH${this.nextId++}` });
    },
    async signIn() {
      if (!(await accepted(this.$refs.loginForm.validate()))) return;
      await this.request();
      const ok = this.login.name === "admin" && this.login.password === "admin123";
      this.login.error = ok ? "" : "用户名或密码错误";
      if (ok) {
        this.user = "管理员";
        this.login.password = "";
      }
    },
    async search() {
      await this.request("loading");
      this.filter = { ...this.query };
      this.page = 1;
    },
    reset() {
      this.query = { name: "", level: "" };
      this.search();
    },
    edit(row) {
      Object.assign(this, { form: { ...blank, ...row }, formError: "", editing: true });
      setTimeout(() => this.$refs.customerForm.clearValidate());
    },
    async save() {
      if (!(await accepted(this.$refs.customerForm.validate()))) return;
      await this.request();
      const { id, name } = this.form;
      if (this.customers.some((c) => c.name === name && c.id !== id)) {
        this.formError = "客户名称已存在";
        return;
      }
      if (id)
        Object.assign(
          this.customers.find((c) => c.id === id),
          this.form,
        );
      else this.add(this.form);
      this.editing = false;
      this.toast(id ? "修改成功" : "新增成功");
    },
    async remove(rows) {
      const what = rows.length > 1 ? `选中的 ${rows.length} 个客户` : `客户「${rows[0].name}」`;
      if (!(await accepted(ElMessageBox.confirm(`确定删除${what}吗？`, "提示", { type: "warning" })))) return;
      await this.request("loading");
      this.customers = this.customers.filter((c) => !rows.includes(c));
      this.toast("删除成功");
    },
    async topUp(row) {
      const answer = await accepted(
        ElMessageBox.prompt("充值金额", `为${row.name}充值`, {
          inputPattern: /^\d+$/,
          inputErrorMessage: "请输入整数",
        }),
      );
      if (answer) {
        row.balance += Number(answer.value);
        this.toast("充值成功");
      }
    },
    download() {
      const csv = ["编号,客户名称,等级", ...this.rows.map((c) => [c.id, c.name, c.level])].join("\n");
      Object.assign(document.createElement("a"), {
        href: URL.createObjectURL(new Blob([csv])),
        download: "customers.csv",
      }).click();
    },
    async upload(file) {
      const lines = (await file.raw.text()).split(/\r?\n/).filter(Boolean);
      await latency();
      for (const name of lines) this.add({ name, level: "普通" });
      this.imported = `已导入 ${lines.length} 个客户`;
    },
    async probe() {
      await latency();
      this.settings.error = "连接失败：邮件服务器无响应";
    },
  },
})
  .use(ElementPlus, { locale: ElementPlusLocaleZhCn })
  .mount("#app");
