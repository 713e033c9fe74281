// Makes the heat map one stop for the Tab key, with the arrow keys moving between its cells.
// Without this script, each cell is a stop of its own.
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const table = document.querySelector("#heat table");
const [first, ...others] = table.querySelectorAll("tbody a");
let stop = first;
for (const link of others) link.tabIndex = -1;

table.addEventListener("keydown", (event) => {
  const move = MOVES[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  const cell = event.target.closest("td, th");
  let [row, column] = [cell.parentElement.rowIndex, cell.cellIndex];
  while (table.rows[(row += move[0])] && (column += move[1]) in table.rows[0].cells) {
    const link = table.rows[row].cells[column]?.querySelector("a");
    if (!link) continue;
    [stop.tabIndex, link.tabIndex, stop] = [-1, 0, link];
    link.focus();
    event.preventDefault();
    return;
  }
});
