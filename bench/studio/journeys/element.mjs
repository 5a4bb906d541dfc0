const inDialog = (beside, css = "input") => ({ css: `.el-dialog ${css}`, beside });
const cell = (beside, nth) => ({ css: ".el-table__body .cell", beside, nth });
const button = (text, beside) => ({ css: "button", text, beside });
const option = (text) => ({ css: ".el-select-dropdown__item", text });
const CONFIRM = { css: ".el-message-box .el-button--primary" };
const file = { name: "名单.txt", mimeType: "text/plain", buffer: Buffer.from("青松电器\n白鹭船务\n") };

export const path = "";
export const locale = "zh-CN";

export async function logIn(t, password = "admin123") {
  await t.type({ css: "[type=text]" }, "admin");
  await t.type({ css: "[type=password]" }, password);
  await t.click(button("登 录"));
}

export const anonymous = {
  async 登录后退出(t) {
    await logIn(t);
    await t.check("欢迎，管理员");
    await t.hover("欢迎，管理员");
    await t.click("退出登录");
    await t.check("云杉客户管理");
  },
  async 密码错误(t) {
    await logIn(t, "n0t-the-one");
    await t.check("用户名或密码错误");
  },
};

export const loggedIn = {
  async 新增客户(t) {
    await t.click(button("新增客户"));
    await t.type(inDialog("客户名称"), "青松电器");
    await t.type(inDialog("手机号"), "13900001111");
    await t.click(inDialog("等级", ".el-select"));
    await t.click(option("黄金"));
    await t.click(inDialog("城市", ".el-select"));
    await t.page.keyboard.type("成");
    await t.rest();
    await t.click(option("成都"));
    await t.click("个人");
    await t.click(button("确 定"));
    await t.check(cell("青松电器", 3));
    await t.check(cell("青松电器", 4));
  },
  async 必填项(t) {
    await t.click(button("新增客户"));
    await t.click(button("确 定"));
    await t.check("客户名称不能为空");
    await t.check("请选择等级", /等级/);
  },
  async 手机号格式(t) {
    await t.click(button("新增客户"));
    await t.type(inDialog("手机号"), "12345");
    await t.key("Tab");
    await t.check("手机号格式不正确");
  },
  async 修改签约日期(t) {
    await t.click(button("编辑", "远航贸易"));
    await t.click(inDialog("签约日期"));
    await t.click({ css: ".el-date-table .available span", text: "18" });
    await t.click(button("确 定"));
    await t.check({ css: ".el-table__body .cell", text: "2024-03-18" });
  },
  async 按名称查询(t) {
    await t.type({ css: ".el-form--inline input" }, "华信");
    await t.key("Enter");
    await t.placeOf("共 2 条");
    await t.check("华信科技园", / 行$/);
    await t.check("共 2 条");
  },
  async 按等级查询(t) {
    await t.click({ css: ".el-form--inline .el-select" });
    await t.click(option("钻石"));
    await t.click(button("查询"));
    await t.check("共 5 条");
  },
  async 删除客户(t) {
    await t.click(button("删除", "蓝海传媒"));
    await t.check({ css: ".el-message-box__message p" });
    await t.click(CONFIRM);
    await t.check("共 22 条");
  },
  async 批量删除(t) {
    await t.click({ css: ".el-checkbox__inner", beside: "华信科技园" });
    await t.click({ css: ".el-checkbox__inner", beside: "远航贸易" });
    await t.click(button("批量删除"));
    await t.click(CONFIRM);
    await t.check("共 21 条");
    await t.check(button("批量删除"));
  },
  async 充值(t) {
    await t.click(button("更多", "华信科技园"));
    await t.click("充值");
    await t.type({ css: ".el-message-box input" }, "300");
    await t.click(CONFIRM);
    await t.check("¥500.00");
  },
  async 查看详情(t) {
    await t.click(button("更多", "金穗食品"));
    await t.click("查看详情");
    await t.check("13800001013");
  },
  async 翻页并停用(t) {
    await t.click({ css: ".el-pager li", text: "2" });
    await t.click({ css: ".el-switch__core", beside: "博雅图书" });
    await t.check({ css: ".el-switch__core", beside: "博雅图书" });
  },
  async 导入名单(t) {
    await t.click("批量导入");
    await t.upload(button("选择文件"), file);
    await t.check("已导入 2 个客户");
  },
  async 修改设置(t) {
    await t.click("系统设置");
    await t.click({ css: ".el-switch__core", beside: "邮件通知" });
    await t.type({ css: "input", beside: "通知邮箱" }, "qa@example.test");
    await t.click({ css: ".el-input-number__increase" });
    await t.click(button("保存设置"));
    await t.check({ css: "input", beside: "保留天数" });
    await t.check({ css: "input", beside: "通知邮箱" });
  },
};
