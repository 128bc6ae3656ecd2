// The page's sections, from the data that generator/report/page.cpp writes.

const run = JSON.parse(document.getElementById("data").textContent);
const slots = run.studies.flatMap((study) => study.slots.map((slot) => Object.assign(slot, {study})));
slots.forEach((slot, index) => (slot.hash = `#slot-${index}`));
const targets = [...new Set(run.studies.map((study) => study.target))];
const failed = slots.flatMap((slot) =>
  slot.trials.filter((trial) => trial.failure !== undefined).map((trial) => ({slot, trial, ...run.failures[trial.failure]})));

const FEW = 30;  // so many slots are shown unfolded
const FIRST_EDGES = 10;
const bySize = (groups) => [...groups].sort(([, a], [, b]) => b.length - a.length);
const studyName = (study) => (targets.length > 1 ? `${study.name} on ${study.target}` : study.name);
const slotName = (slot) => studyName(slot.study) + (slot.name === slot.study.name ? "" : ` ${slot.name}`);
const changed = (some) => some.filter((slot) => slot.outcome === "replaced").length;
const outcomeText = (slot) =>
  ({replaced: slot.gain ? "changed" : "incumbent failed", kept: "kept", too_noisy: "too noisy"})[slot.outcome] ?? "no winner";

function showTotals() {
  const compilers = new Set(slots.map((slot) => slot.compiler).filter(Boolean));
  fill("targets", element("p.quiet", [...targets, ...compilers].join(" · ")));
  if (run.gaps.length) {
    fill("gaps", element("div.warning",
      fold("These results are incomplete or out of date", () => element("pre", run.gaps.join("\n")), run.gaps.length < 6)));
  }
  const total = (figure, caption) => element("div.total", element("b", figure), caption);
  const lost = slots.filter((slot) => !slot.outcome).length;
  const rescued = slots.filter((slot) => slot.outcome && !slot.gain).length;
  fill("totals",
    total(times(run.gain), ["over the incumbents", run.gain && `, ${plusMinus(run.noise)}`,
      rescued > 0 && `; ${number(rescued)} that failed left out`]),
    total(times(run.gain_over_default), "over the defaults"),
    total(`${changed(slots)} of ${slots.length}`, `slots changed${lost ? `, ${lost} without a winner` : ""}`),
    total(number(sum(slots, (slot) => slot.trials.length)), `candidates tried, ${number(failed.length)} failed`),
    total(duration(sum(run.shards, (shard) => shard.seconds)), `in ${counted(run.shards.length, "shard")}`));
}

function showGains() {
  const widest = Math.log(Math.max(1.1, largest(slots, (slot) => (slot.gain ?? 1) * (1 + (slot.noise ?? 0)))));
  const place = (gain) => (100 * Math.log(Math.max(gain, 1))) / widest;
  const cells = (name, {gain, noise}, note) => [
    element("span.name", {title: name}, name),
    element("span.bar", gain && [
      styled(element("i.gain"), {width: `${place(gain)}%`}),
      styled(element("i.interval"), {left: `${place(gain * (1 - noise))}%`, right: `${100 - place(gain * (1 + noise))}%`})]),
    element("b.number", times(gain)),
    element("span.number.quiet", gain && plusMinus(noise)),
    element("span.number.quiet", note),
  ];
  fill("gains", run.studies.map((study) => fold(
    element("span.row", cells(studyName(study), study, `${changed(study.slots)}/${study.slots.length} changed`)),
    () => study.slots.map((slot) => {
      slot.row = element("a.row", {href: slot.hash}, cells(slot.name, slot, outcomeText(slot)));
      slot.row.classList.toggle("picked", slot === pickedSlot());
      return slot.row;
    }),
    slots.length <= FEW || study === pickedSlot().study)));
}

// At first, the slot that gained most.
function pickedSlot() {
  return slots.find((slot) => slot.hash === location.hash) ??
    slots.reduce((best, slot) => ((slot.gain ?? 0) > (best.gain ?? 0) ? slot : best));
}

function showSlot() {
  const slot = pickedSlot();
  for (const other of slots) other.row?.classList.toggle("picked", other === slot);
  const fact = (name, ...text) => element("tr", element("th", name), element("td", text));
  const finalist = (trial) => element("tr", element("td", element("code", trial.name)),
    element("td.number", run.failures[trial.failure]?.cause ?? duration(trial.ns / 1e9)));
  fill("slot",
    element("h2", slotName(slot)),
    slot.outcome ? element("table.facts",
      fact("Winner", element("code", slot.winner), slot.checked ? "" : " (its output was not checked)"),
      fact("Incumbent", element("code", slot.incumbent), ` (${outcomeText(slot).replace("changed", "replaced")})`),
      fact("Time", duration(slot.seconds), slot.gain && `, ${times(slot.gain)} ${plusMinus(slot.noise)} over the incumbent`,
        slot.gain_over_default && `, ${times(slot.gain_over_default)} over the default`)) : element("pre.warning", slot.error),
    heatMap(slot, run.failures),
    slot.finalists.length > 0 && fold(`The final: ${counted(slot.finalists.length, "candidate")} measured afresh`,
      () => element("table.list", slot.finalists.map(finalist))));
}

function showEdges() {
  const edges = slots.flatMap((slot) => slot.edges.map((edge) => ({slot, ...edge})));
  const ranges = bySize(groupBy(edges, (edge) =>
    `${studyName(edge.slot.study)}: ${edge.parameter}=${edge.value} is the ${edge.highest ? "highest" : "lowest"} value`));
  const range = ([text, group]) => fold(`${text}, in ${counted(group.length, "slot")}`,
    () => element("ul", group.map(({slot}) => element("li", element("a", {href: slot.hash}, slot.name)))));
  const rest = ranges.slice(FIRST_EDGES);
  fill("edges", edges.length === 0 ? element("p.quiet", "None.") : [
    element("p.quiet", "A better value may lie beyond. Widen the range if the code allows it."),
    ranges.slice(0, FIRST_EDGES).map(range),
    rest.length > 0 && fold(`and ${number(rest.length)} more`, () => rest.map(range))]);
}

function showTime() {
  const stages = ["compiling", "choosing", "loading", "measuring", "waiting"];
  const spent = (some, stage) => sum(some, (slot) => slot.spent[stage]);
  const total = (some) => sum(stages, (stage) => spent(some, stage));
  const longest = largest(run.studies, (study) => total(study.slots)) || 1;
  const part = (study, stage) => styled(element(`i.${stage}`, {title: `${stage}: ${duration(spent(study.slots, stage))}`}),
    {width: `${(100 * spent(study.slots, stage)) / longest}%`});
  fill("time",
    element("p.quiet", "Compiling is CPU time, with the build step's. The stages overlap, so they can exceed the time on the clock."),
    element("div.legend", stages.map((stage) => element("span", element(`i.${stage}`), `${stage} ${duration(spent(slots, stage))}`))),
    [...run.studies].sort((a, b) => total(b.slots) - total(a.slots)).map((study) => element("div.row.time",
      element("span.name", {title: studyName(study)}, studyName(study)),
      element("span.stack", stages.map((stage) => part(study, stage))),
      element("span.number", duration(total(study.slots))))),
    fold("Each shard by the clock", () => element("table.list", run.shards.map((shard) =>
      element("tr", element("td", shard.file), element("td.number", duration(shard.seconds)))))));
}

function showFailures() {
  const candidate = ({slot, trial}) =>
    element("li", element("a", {href: slot.hash}, slotName(slot)), " ", element("code", candidateName(slot, trial)));
  const message = ([text, alike]) => [
    element("pre", text),
    fold(counted(alike.length, "candidate"), () => element("ul", alike.map(candidate)), alike.length <= 3)];
  const causes = bySize(groupBy(failed, (failure) => failure.cause)).map(([cause, group]) => {
    const messages = bySize(groupBy(group, (failure) => failure.message));
    return fold([element("b", cause), `: ${counted(group.length, "candidate")}, ${counted(messages.length, "message")}`],
      () => messages.map(message), messages.length <= 5);
  });
  fill("failures", causes.length ? causes : element("p.quiet", "None."));
}

showTotals();
showEdges();
showTime();
showFailures();
if (slots.length) {
  showGains();
  showSlot();
  addEventListener("hashchange", () => {
    showSlot();
    document.getElementById("slot").scrollIntoView({block: "nearest"});
  });
}
