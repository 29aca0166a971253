import type { Rule } from "./rule";

const HEADER = "th,[role=columnheader],[role=rowheader],[headers]";
const LAYOUT = "table,form,div,p,ul,h1,h2,h3,input:not([type=checkbox]),textarea";

export const tableHeaders: Rule = {
  name: "table-without-headers",
  title: "A data table has no header cells",
  expected: "Column or row headings are th cells, so that a screen reader says what each value is.",
  find: (page) =>
    page.all<HTMLTableElement>("table:not([role=presentation],[role=none])").flatMap((table) => {
      const rows = [...table.rows];
      const columns = rows[0]?.cells.length ?? 0;
      const isGrid = columns >= 2 && rows.length >= 2 && rows.length * columns >= 6;
      const isRegular = rows.filter(({ cells }) => cells.length === columns).length >= rows.length * 0.75;
      if (!isGrid || !isRegular || table.querySelector(`${HEADER},${LAYOUT},pre`)) return [];
      return { element: table, note: `It has ${rows.length} rows of ${columns} cells, and none is a header.` };
    }),
};
