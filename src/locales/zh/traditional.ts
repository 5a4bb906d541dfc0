/** Each traditional character that the grammar or a workbook's headers and verdicts need, followed by its simplified form. */
const PAIRS = `
  點点 擊击 選选 擇择 輸输 鈕钮 連连 結结 鏈链 頁页 開开 關关 閉闭 顯显 應应 該该 見见 現现 錯错 誤误 訊讯 號号
  碼码 帳帐 賬账 戶户 錄录 陸陆 寫写 欄栏 標标 題题 籤签 簽签 單单 雙双 鍵键 為为 爲为 於于 與与 並并 後后 個个
  條条 筆笔 項项 數数 據据 兩两 這这 裡里 裏里 內内 對对 話话 彈弹 視视 確确 認认 啟启 啓启 動动 態态 狀状 傳传
  載载 檔档 尋寻 詢询 將将 設设 換换 導导 轉转 進进 訪访 問问 網网 瀏浏 覽览 會会 沒没 無无 請请 從从 滾滚 捲卷
  懸悬 記记 鐘钟 時时 間间 隱隐 讀读 編编 輯辑 複复 圖图 區区 塊块 側侧 邊边 頂顶 過过 濾滤 篩筛 曆历 歷历 員员
  統统 畫画 當当 經经 著着 們们 驗验 證证 檢检 體体 負负 順顺 頭头 資资 則则 還还 僅仅 來来 發发 給给 幾几 種种
  級级 類类 稱称 郵邮 機机 刪删 銷销 冊册 減减 復复 傾倾 務务 異异 報报 變变 較较 達达 離离 處处 劃划 滿满 線线
  響响 庫库 寬宽 隨随 長长 舊旧 規规 範范 測测 試试 組组 驟骤 說说 預预 際际 實实 執执 優优 賴赖 敗败 場场 參参 備备 論论`;

const SIMPLIFIED = new Map(
  PAIRS.trim()
    .split(/\s+/)
    .map((pair) => [pair[0], pair[1]]),
);

const TRADITIONAL = new RegExp(`[${[...SIMPLIFIED.keys()].join("")}]`, "g");

export const simplify = (text: string): string => text.replace(TRADITIONAL, (found) => SIMPLIFIED.get(found) ?? found);
