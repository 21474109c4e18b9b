// Steps through an exported game. The record's words only ever become text nodes.

/**
 * @typedef {"black" | "white"} Color
 * @typedef {object} Step
 * @property {number | null} parent
 * @property {number} number
 * @property {Color | null} color
 * @property {string} name
 * @property {[number, Color | null][]} changes
 * @property {[number, string | null, string][]} marks
 * @property {number[]} selected
 * @property {string[]} arrows
 * @property {string} comment
 * @property {string} verdict
 * @property {keyof typeof SIGNS | null} grade
 * @property {number | null} chance
 */

const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const STONE_RADIUS = 16.8;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{steps: Step[], centers: number[][], numbers: boolean, result: string, colors: Record<Color, string>}} */
const { steps, centers, numbers, result, colors } = JSON.parse(byId("game").textContent ?? "");
const children = steps.map(() => /** @type {number[]} */ ([]));
steps.forEach(({ parent }, id) => parent === null || children[parent].push(id));

/** The steps from the start through `id` to the end of its line. @param {number} id */
function lineThrough(id) {
  const ids = [];
  for (let at = /** @type {number | null} */ (id); at !== null; at = steps[at].parent) ids.push(at);
  ids.reverse();
  for (let at = children[id][0]; at !== undefined; at = children[at][0]) ids.push(at);
  return ids;
}

const mainLine = lineThrough(0);
let line = mainLine;
let depth = 0;

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

function drawBoard() {
  const step = steps[line[depth]];
  /** @type {Map<number, {color: Color, number: number}>} */
  const stones = new Map();
  for (const { changes, number } of line.slice(0, depth + 1).map((id) => steps[id])) {
    for (const [cell, color] of changes) color ? stones.set(cell, { color, number }) : stones.delete(cell);
  }
  const marks = new Map(step.marks.map(([cell, sign, label]) => [cell, { sign, label }]));
  const cells = [...new Set([...stones.keys(), ...marks.keys(), ...step.selected])].map((cell) => {
    const [stone, mark] = [stones.get(cell), marks.get(cell)];
    const group = shape("g", { class: stone?.color ?? "", transform: `translate(${centers[cell]})` });
    const text = mark ? mark.label : numbers && stone?.number ? String(stone.number) : "";
    if (step.selected.includes(cell)) {
      group.classList.add("selected");
      group.append(shape("use", { href: "#SL" }));
    }
    if (stone) group.append(shape("circle", { class: "stone", r: STONE_RADIUS }));
    if (mark?.sign) group.append(shape("use", { href: `#${mark.sign}` }));
    if (text) group.append(shape("text", { dy: ".35em" }, text));
    return group;
  });
  const arrows = step.arrows.map((points) => shape("polygon", { class: "arrow", points }));
  byId("pieces").replaceChildren(...cells, ...arrows);

  const placed = step.number && step.changes.find(([, color]) => color);
  if (!placed) return;
  const [cx, cy] = centers[placed[0]];
  byId("pieces").append(shape("circle", { class: "last", cx, cy, r: STONE_RADIUS + 2.5 }));
  if (!step.grade) return;
  const badge = shape("g", { class: `badge ${step.grade}`, transform: `translate(${cx + 15} ${cy - 15})` });
  badge.append(shape("circle", { r: 10 }), shape("text", { dy: ".35em" }, SIGNS[step.grade]));
  byId("pieces").append(badge);
}

/** @param {HTMLElement} element @param {Step} step */
function nameStep(element, { number, name, color, grade }) {
  element.className = color ? `player ${color}` : "";
  element.textContent = number ? `${number}. ${name}` : name;
  if (!grade) return;
  element.append(Object.assign(document.createElement("b"), { className: grade, textContent: SIGNS[grade] }));
}

/** @param {number} id */
function buttonFor(id) {
  const button = document.createElement("button");
  nameStep(button, steps[id]);
  button.classList.toggle("noted", Boolean(steps[id].comment) || children[id].length > 1);
  button.onclick = () => goTo(id);
  return button;
}

/** Where the step at that depth of the main line lies on the graph, in per cent. @param {number} at */
const across = (at) => (100 * at) / Math.max(mainLine.length - 1, 1);
const cursor = shape("line", { class: "cursor", y2: "100%" });

function drawGraph() {
  const points = mainLine.flatMap((id, at) => {
    const { chance, grade } = steps[id];
    return chance === null ? [] : [{ x: across(at), y: 100 * (1 - chance), grade }];
  });
  byId("chances").hidden = points.length < 2;
  if (points.length < 2) return;
  const curve = `0,${points[0].y} ${points.map(({ x, y }) => `${x},${y}`).join(" ")} 100,${points.at(-1)?.y}`;
  const areas = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  areas.append(
    shape("polygon", { class: "white", points: `0,0 ${curve} 100,0` }),
    shape("polygon", { class: "black", points: `0,100 ${curve} 100,100` }),
    shape("polyline", { points: curve }),
  );
  const dots = points.flatMap(({ x, y, grade }) =>
    grade ? [shape("circle", { class: grade, cx: `${x}%`, cy: `${y}%`, r: 4 })] : [],
  );
  byId("graph").append(areas, cursor, ...dots);
  byId("graph").onclick = ({ clientX }) => {
    const { left, width } = byId("graph").getBoundingClientRect();
    const share = Math.min(Math.max((clientX - left) / width, 0), 1);
    goTo(mainLine[Math.round(share * (mainLine.length - 1))]);
  };
}

/** The depth at which the position on the board left the main line, or its own. */
const forkDepth = () => line.slice(0, depth + 1).filter((id, at) => id === mainLine[at]).length - 1;

function showNotes() {
  const [id, step] = [line[depth], steps[line[depth]]];
  nameStep(byId("move"), step);
  byId("verdict").textContent = step.verdict;
  byId("verdict").className = step.grade ?? "";
  byId("comment").textContent = step.comment;
  byId("result").textContent = id === mainLine.at(-1) ? result : "";
  byId("chance").textContent =
    step.chance === null
      ? ""
      : `${colors[step.chance < 0.5 ? "white" : "black"]} ${Math.round(100 * Math.max(step.chance, 1 - step.chance))}%`;

  const choices = children[id].length > 1 ? children[id] : [];
  byId("choices").replaceChildren(...choices.map(buttonFor));
  byId("main-line").hidden = forkDepth() === depth;
  byId("fork").hidden = choices.length === 0 && forkDepth() === depth;
  for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${across(forkDepth())}%`);
  [...byId("moves").children].forEach((button, at) => (button.ariaCurrent = at === depth ? "step" : null));
  for (const name of ["start", "back"]) byId(name).ariaDisabled = String(depth === 0);
  for (const name of ["forward", "end"]) byId(name).ariaDisabled = String(depth === line.length - 1);
}

/** The line is kept while `id` is on it, so that stepping back and forth stays in a variation. */
function goTo(/** @type {number | undefined} */ id, newLine = line) {
  if (id === undefined) return;
  if (!newLine.includes(id)) newLine = lineThrough(id);
  if (newLine !== line || !byId("moves").hasChildNodes())
    byId("moves").replaceChildren(...newLine.map(buttonFor));
  [line, depth] = [newLine, newLine.indexOf(id)];
  drawBoard();
  showNotes();
}

/** Goes to another answer to the same position. @param {number} by */
function sideways(by) {
  const others = children[steps[line[depth]].parent ?? -1] ?? [];
  goTo(others[others.indexOf(line[depth]) + by]);
}

/** @type {[string, string, () => void][]} */
const commands = [
  ["start", "Home", () => goTo(0, mainLine)],
  ["back", "ArrowLeft", () => goTo(line[depth - 1])],
  ["forward", "ArrowRight", () => goTo(line[depth + 1])],
  ["end", "End", () => goTo(line.at(-1))],
  ["main-line", "Escape", () => goTo(mainLine[forkDepth()], mainLine)],
  ["", "ArrowUp", () => sideways(-1)],
  ["", "ArrowDown", () => sideways(1)],
];
for (const [id, , command] of commands.filter(([id]) => id)) byId(id).onclick = command;
addEventListener("keydown", (event) => {
  const found = commands.find(([, key]) => key === event.key);
  if (!found || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  found[2]();
});

for (const part of document.querySelectorAll("main, nav")) part.removeAttribute("hidden");
drawGraph();
// A problem opens on its stones, unless the empty board has something to say.
const [root, first] = [steps[0], steps[mainLine[1]]];
goTo(first && !first.number && !root.comment && children[0].length === 1 ? mainLine[1] : 0);
