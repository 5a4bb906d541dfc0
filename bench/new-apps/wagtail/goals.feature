# language: zh-CN
功能: 网站日常维护

  背景:
    假如 打开“/admin/”
    并且 以用户名“admin”、密码“chaye2024”登录后台

  @intent @expect-pass
  场景: goal-01 发一篇活动文章
    当 在“活动专区”下新建并发布一篇标题为“斗茶大赛”的文章
    那么 “活动专区”的子页面列表里有“斗茶大赛”，状态为“在用”

  @intent @expect-pass
  场景: goal-02 更新配送说明
    当 把“茶社动态”下《配送说明》的摘要改为“满九十九元包邮”并发布
    那么 前台页面“/news/delivery/”显示“满九十九元包邮”

  @intent @expect-fail
  场景: goal-03 促销结束后下线
    当 将“茶社动态”下的“夏季促销”取消发布
    那么 “茶社动态”的子页面列表中已经没有“夏季促销”

  @intent @expect-pass
  场景: goal-04 给文章换个栏目
    当 把“茶艺课堂”从“茶社动态”移到“活动专区”下面
    那么 访问“/events/class/”能看到“茶艺课堂”

  @intent @expect-fail
  场景: goal-05 草稿送审
    当 把“茶社动态”下的草稿“年终总结”提交审核
    那么 列表中“年终总结”的状态变为“在用”

  @intent @expect-pass
  场景: goal-06 登记新门店
    当 新增一家门店：灵隐店，位于杭州，40 个座位
    那么 门店列表中能找到“灵隐店”

  @intent @expect-pass
  场景: goal-07 关闭门店
    当 删除门店“滨江店”
    那么 门店列表中没有“滨江店”，“西湖店”还在

  @intent @expect-fail
  场景: goal-08 门店扩建
    当 给“春熙路店”增加 10 个座位并保存
    那么 再次打开该门店，座位数是 36

  @intent @expect-pass
  场景: goal-09 图片改名
    当 把图片“门头照片”重命名为“西湖店门头”
    那么 图片库中显示“西湖店门头”

  @intent @expect-pass
  场景: goal-10 清理文档
    当 从文档库里删掉“作废合同”
    那么 文档列表不包含“contract.txt”

  @intent @expect-pass
  场景: goal-11 员工升为管理员
    当 授予用户 zhaolei 管理员权限
    那么 用户列表中 zhaolei 的访问权限为“管理”

  @intent @expect-fail
  场景: goal-12 添加临时跳转
    当 添加一条从“/huodong”到“活动专区”页面的临时重定向
    那么 重定向列表中“/huodong”指向“茶社动态”
