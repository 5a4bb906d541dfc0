/** The traditional characters of headers and verdicts, and under each its simplified form. */
const TRADITIONAL = "測試編號標題稱組塊條驟說數據資輸預結際實執狀態優級賴過敗無驗證錯錄記項場點變參認設備內論簽籤";
const SIMPLIFIED = "测试编号标题称组块条骤说数据资输预结际实执状态优级赖过败无验证错录记项场点变参认设备内论签签";
const ANY = new RegExp(`[${TRADITIONAL}]`, "g");

export const simplify = (text: string) => text.replace(ANY, (found) => SIMPLIFIED.charAt(TRADITIONAL.indexOf(found)));
