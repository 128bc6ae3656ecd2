// A slot's candidates as a grid: some parameters along the top, the others down the side.

const MOST_COLUMNS = 32;
const SHADES = [[253, 231, 37], [94, 201, 98], [33, 145, 140], [59, 82, 139], [68, 1, 84]];

function candidateName(slot, trial) {
  return trial.at ? slot.axes.map((axis, i) => `${axis.name}=${axis.values[trial.at[i]]}`).join(" ") : "default";
}

// From 0, the fastest, to 1, the slowest.
function shade(fraction) {
  const position = Math.min(Math.max(fraction, 0), 1) * (SHADES.length - 1);
  const below = Math.min(Math.floor(position), SHADES.length - 2);
  const mix = (low, i) => Math.round(low + (SHADES[below + 1][i] - low) * (position - below));
  return `rgb(${SHADES[below].map(mix)})`;
}

// The longest axis runs along the top, under as many of the next longest as fit.
function splitAxes(axes) {
  const size = (i) => axes[i].values.length;
  const [longest, ...others] = axes.map((_, i) => i).sort((a, b) => size(b) - size(a));
  const across = [longest];
  let columns = size(longest);
  for (const i of others.slice(1)) {
    if (columns * size(i) > MOST_COLUMNS) continue;
    across.unshift(i);
    columns *= size(i);
  }
  return {across, down: axes.map((_, i) => i).filter((i) => !across.includes(i))};
}

function combinations(sizes) {
  return sizes.reduce((heads, size) => heads.flatMap((head) => Array.from({length: size}, (_, i) => [...head, i])), [[]]);
}

// A heading for the line's value on one axis, spanning the following lines that share it; or none if one has begun.
function spanningHeading(lines, index, depth, axis, span) {
  const prefix = (line) => String(line?.slice(0, depth + 1));
  if (prefix(lines[index - 1]) === prefix(lines[index])) return null;
  let end = index;
  while (prefix(lines[end]) === prefix(lines[index])) ++end;
  return element("th", {[span]: end - index}, element("span", axis.values[lines[index][depth]]));
}

function heatGrid(slot, cell) {
  const {across, down} = splitAxes(slot.axes);
  const along = (axes, trial) => axes.map((i) => trial.at[i]);
  const trials = slot.trials.filter((trial) => trial.at);
  const byPlace = new Map(trials.map((trial) => [`${along(down, trial)}/${along(across, trial)}`, trial]));
  const tried = (axes) => [...groupBy(trials, (trial) => String(along(axes, trial))).values()]
    .map(([trial]) => along(axes, trial))
    .sort((a, b) => a.map((position, i) => position - b[i]).find((difference) => difference !== 0));
  // A search tries few of a large space's rows. Beside many headings, empty columns would push the others out of view.
  const rows = tried(down);
  const columns = down.length > 3 ? tried(across) : combinations(across.map((i) => slot.axes[i].values.length));

  const top = across.map((i, depth) => {
    const crowded = largest(slot.axes[i].values, (value) => value.length) > 3 && depth === across.length - 1 && columns.length > 12;
    return element(crowded ? "tr.top.upright" : "tr.top",
      element("th.axis", {colSpan: Math.max(down.length, 1)}, `${slot.axes[i].name} →`),
      columns.map((_, column) => spanningHeading(columns, column, depth, slot.axes[i], "colSpan")));
  });
  return element("table.heat", top,
    down.length > 0 && element("tr", down.map((i) => element("th.axis", `${slot.axes[i].name} ↓`))),
    rows.map((row, index) => element("tr",
      down.length ? down.map((i, depth) => spanningHeading(rows, index, depth, slot.axes[i], "rowSpan")) : element("th"),
      columns.map((column) => cell(byPlace.get(`${row}/${column}`))))));
}

function heatMap(slot, failures) {
  const timed = slot.trials.filter((trial) => trial.ns > 0).map((trial) => trial.ns).sort((a, b) => a - b);
  const fastest = timed[0];
  // The slowest tenth would take most of the colours, and noise alone should get few.
  const range = Math.max(1.1, timed[Math.floor(0.9 * (timed.length - 1))] / fastest);
  const readout = element("pre.readout", "Point at a candidate for its time or its failure.");

  function outcome(trial) {
    const failure = failures[trial.failure];
    if (failure) return `${failure.cause}: ${failure.message}`;
    return trial.ns > 0 ? `${duration(trial.ns / 1e9)}, ${times(trial.ns / fastest)} the fastest` : "not timed on every workload";
  }

  function cell(trial) {
    if (!trial) return element("td.untried");
    const failed = trial.failure !== undefined;
    const title = `${candidateName(slot, trial)}\n${outcome(trial)}`;
    const show = () => (readout.textContent = title);
    const made = element("td", {title, onmouseenter: show, onclick: show},
      trial.winner ? element("span.winner", "★") : failed && "×");
    made.classList.toggle("failed", failed);
    made.classList.toggle("incumbent", Boolean(trial.incumbent));
    return trial.ns > 0 ? styled(made, {background: shade(Math.log(trial.ns / fastest) / Math.log(range))}) : made;
  }

  const key = (sample, text) => element("table.heat", element("tr", sample, element("th", text)));
  const libraryDefault = slot.trials.find((trial) => !trial.at);
  return [
    slot.trials.some((trial) => trial.at) && element("div.scrolls", heatGrid(slot, cell)),
    libraryDefault && key(cell(libraryDefault), "the library's own default"),
    element("div.legend",
      timed.length > 0 && element("span", `${duration(fastest / 1e9)} `,
        styled(element("span.scale"), {background: `linear-gradient(90deg, ${SHADES.map((rgb) => `rgb(${rgb})`)})`}),
        ` ${times(range)} or slower`),
      element("span", "★ winner"), element("span", element("i.incumbent"), "incumbent"),
      element("span", element("i.failed", "×"), "failed"), element("span", element("i.untried"), "not tried")),
    readout,
  ];
}

