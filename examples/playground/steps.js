// Shows a route, part of the way along, on the picture and in the bar under it.

/**
 * What the player holds after some steps: a count for each key or item, and 1 for a lever that is on.
 * @param {string[]} held
 * @param {Step[]} steps
 */
function packAfter(held, steps) {
  const pack = new Map(held.map((item) => [item, 1]));
  for (const { action, thing } of steps) {
    const count = pack.get(thing) ?? 0;
    if (action === "take") pack.set(thing, count + 1);
    if (action === "unlock") pack.set(thing, count - 1);
    if (action === "flip") pack.set(thing, 1 - count);
  }
  return [...pack].filter(([, count]) => count > 0);
}

/**
 * @param {string} kind
 * @param {string} name The class to give or take.
 * @param {(number | null)[]} chosen
 */
function markGroups(kind, name, chosen) {
  const wanted = new Set(chosen);
  for (const group of byId("map").querySelectorAll(`g.${kind}`)) {
    group.classList.toggle(name, wanted.has(Number(group.getAttribute(`data-${kind}`))));
  }
}

/**
 * @param {View} view
 * @param {State} state
 */
function showSteps(view, { route, step }) {
  const steps = view[route];
  const stepping = step !== null && steps.length > 0;
  const done = stepping ? steps.slice(0, step) : [];
  const last = done.at(-1);
  const ended = done.length === steps.length;
  const trail = route === "solution" ? [...done.keys()] : [];
  /** @param {Step["action"]} action */
  const linksOf = (action) => done.filter((s) => s.action === action).map((s) => s.link);

  byId("map").classList.toggle("stepping", stepping);
  document.body.dataset.route = route;
  markGroups("room", "seen", [view.start, ...done.map((each) => each.room)]);
  markGroups("room", "here", [last?.room ?? view.start]);
  markGroups("link", "walked", linksOf("go"));
  markGroups("link", "spent", linksOf("unlock"));
  markGroups("link", "here", [last?.link ?? null]);
  markGroups("marker", "spent", done.map((each) => each.marker));
  markGroups("step", "walked", trail);
  markGroups("step", "here", trail.slice(-1));

  byId("stepper").hidden = steps.length === 0;
  byId("routes").hidden = view.trap.length === 0;
  press(byId("routes"), route);
  Object.assign(fieldById("step"), { max: steps.length, value: done.length });
  fieldById("back").disabled = !stepping;
  fieldById("forward").disabled = ended;
  byId("count").textContent = `${done.length} / ${steps.length}`;
  const ending = route === "trap" ? ". Now no play wins." : ". The game is won.";
  byId("deed").textContent = last
    ? last.text[0].toUpperCase() + last.text.slice(1) + (ended ? ending : "")
    : `Step through the ${route}`;
  byId("pack").replaceChildren(
    ...packAfter(view.held, done).map(([thing, count]) =>
      make("li", {}, count > 1 ? `${thing} \u00d7${count}` : thing),
    ),
  );
}
