// Sorts and filters the table of files. Without it, the table is still whole.
"use strict";
const files = document.getElementById("files");
if (files) {
  const body = files.querySelector("tbody");
  const rows = [...body.rows];
  const heads = [...files.querySelectorAll("thead th")];
  const [search, faulty, shown] = ["search", "faulty", "shown"].map((id) => document.getElementById(id));
  const words = rows.map((row) =>
    [...row.querySelectorAll("th, .word")].map((cell) => cell.textContent.toLowerCase()).join("\n"),
  );
  const collator = new Intl.Collator("en", { numeric: true });

  const filter = () => {
    const wanted = search.value.toLowerCase().split(/\s+/);
    rows.forEach((row, n) => {
      row.hidden = !wanted.every((word) => words[n].includes(word)) || (faulty.checked && !("fault" in row.dataset));
    });
    const left = rows.filter((row) => !row.hidden).length;
    shown.textContent = `${left.toLocaleString("en")} of ${rows.length.toLocaleString("en")} shown`;
  };

  const sort = (head, column) => {
    const numeric = !head.classList.contains("word");
    const before = head.getAttribute("aria-sort");
    const descending = before ? before === "ascending" : numeric;
    heads.forEach((other) => other.removeAttribute("aria-sort"));
    head.setAttribute("aria-sort", descending ? "descending" : "ascending");
    const keyed = rows.map((row) => {
      const text = row.cells[column].textContent;
      return { row, key: numeric ? Number(text.replaceAll(",", "")) : text };
    });
    const compare = numeric ? (a, b) => a - b : collator.compare;
    keyed.sort((a, b) => (descending ? -1 : 1) * compare(a.key, b.key));
    body.replaceChildren();
    body.append(...keyed.map(({ row }) => row));
  };

  heads.forEach((head, column) => head.addEventListener("click", () => sort(head, column)));
  search.addEventListener("input", filter);
  faulty.addEventListener("change", filter);
  files.querySelector(".tools").hidden = false;
  filter();
}
