import { formatNumber } from "../../../util/number-format.ts";
import { walk } from "./xml.ts";

/** Formats that a file names only by id. Those that follow the reader's locale (14, 22) are given in ISO order. */
const BUILT_IN: [ids: number[], pattern: string][] = [
  [[1], "0"],
  [[2], "0.00"],
  [[3], "#,##0"],
  [[4], "#,##0.00"],
  [[9], "0%"],
  [[10], "0.00%"],
  [[11], "0.00E+00"],
  [[12], "# ?/?"],
  [[13], "# ??/??"],
  [[14], "yyyy-mm-dd"],
  [[15], "d-mmm-yy"],
  [[16], "d-mmm"],
  [[17], "mmm-yy"],
  [[18], "h:mm AM/PM"],
  [[19], "h:mm:ss AM/PM"],
  [[20], "h:mm"],
  [[21], "h:mm:ss"],
  [[22], "yyyy-mm-dd h:mm"],
  [[27, 36, 50, 52, 57], 'yyyy"年"m"月"'],
  [[28, 29, 51, 53, 54, 58], 'm"月"d"日"'],
  [[30], "m-d-yy"],
  [[31], 'yyyy"年"m"月"d"日"'],
  [[32], 'h"时"mm"分"'],
  [[33], 'h"时"mm"分"ss"秒"'],
  [[34, 55], '上午/下午h"时"mm"分"'],
  [[35, 56], '上午/下午h"时"mm"分"ss"秒"'],
  [[37, 38], "#,##0;(#,##0)"],
  [[39, 40], "#,##0.00;(#,##0.00)"],
  [[45], "mm:ss"],
  [[46], "[h]:mm:ss"],
  [[47], "mm:ss.0"],
  [[48], "##0.0E+0"],
];
const DAYS_FROM_1900_TO_1904 = 1462;

export type ShowNumber = (value: number, style: number) => string;

function patternsByStyle(stylesXml: string): (string | undefined)[] {
  const patterns = new Map(BUILT_IN.flatMap(([ids, pattern]) => ids.map((id) => [id, pattern] as const)));
  const styles: number[] = [];
  let list = "";
  walk(stylesXml, {
    open(name, { numFmtId, formatCode }) {
      if (["numFmts", "cellXfs", "cellStyleXfs", "dxfs"].includes(name)) list = name;
      if (name === "numFmt" && list === "numFmts" && formatCode) patterns.set(Number(numFmtId), formatCode);
      if (name === "xf" && list === "cellXfs") styles.push(Number(numFmtId));
    },
  });
  return styles.map((id) => patterns.get(id));
}

/** Gives a number the text that Excel displays for it in a column that is wide enough. */
export function numberDisplay(stylesXml: string | undefined, from1904: boolean): ShowNumber {
  const patterns = stylesXml ? patternsByStyle(stylesXml) : [];
  return (value, style) => {
    const pattern = patterns[style];
    // General would show a 12-digit id as 1.23457E+11, which nobody means to type.
    if (!pattern || /^(general|@)$/i.test(pattern)) return String(Number(value.toPrecision(15)));
    const isDate = /[yd]|mmm/i.test(pattern.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ""));
    const serial = from1904 && isDate ? value + DAYS_FROM_1900_TO_1904 : value;
    const halfDay = value % 1 < 0.5 ? "上午" : "下午";
    const shown = formatNumber(pattern.replace("上午/下午", "AM/PM"), serial, {
      throws: false,
      invalid: String(value),
    });
    return (pattern.includes("上午/下午") ? shown.replace(/AM|PM/, halfDay) : shown).trim();
  };
}
