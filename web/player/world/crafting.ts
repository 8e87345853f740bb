// The book of recipes.
import type { Action, Need } from "../../runtime/index.js";
import { h, type Child } from "../common/dom.js";
import type { Names } from "./names.js";
import type { Offer } from "./offers.js";
import { art, offerButton, type Context } from "./parts.js";

/** With `supplied`, each need says how much of it is there. */
export function needList(needs: readonly Need[], names: Names, supplied?: readonly number[]): Child {
  const items = needs.map(({ match, count, consumed }, at) => {
    const amount = supplied ? `${supplied[at]} / ${count}` : `×${count}`;
    const isMet = supplied && supplied[at] >= count;
    return h(
      "li",
      { class: isMet ? "gain" : undefined },
      isMet && "✓ ",
      `${names.match(match)} ${amount}`,
      !consumed && ` (${names.words.tool})`,
    );
  });
  return h("ul", { class: "needs" }, items);
}

/** Beginning also fills the first step if it can, and selects the new card. */
function beginOffer(context: Context, { product = "", name, minutes, refusal }: Action): Offer {
  const { agent, names } = context.session;
  const run: Offer["run"] = () => {
    const outcome = agent.craft(product, name);
    if (outcome.made) agent.supply(outcome.made);
    context.select(outcome.made);
    return outcome;
  };
  const title = names.words.pair(names.type(product), names.words.begin);
  return {
    key: `craft ${product} ${name}`,
    label: names.words.begin,
    title,
    minutes,
    refusal,
    most: 1,
    hasGains: false,
    run,
  };
}

function recipeElement(context: Context, action: Action): Child {
  const { names, world } = context.session;
  const product = world.image.type(action.product ?? "");
  const steps = product.recipes.find(({ name }) => name === action.name)?.steps ?? [];
  const heading = h("h4", {}, names.type(product.name));
  return h(
    "li",
    { class: "recipe", role: "group", "aria-label": names.type(product.name) },
    art(context.shell.options.assets, names, product.name),
    h(
      "div",
      {},
      heading,
      steps.map(({ needs }) => needList(needs, names)),
    ),
    h("ul", { class: "offers" }, offerButton(context, beginOffer(context, action))),
  );
}

/** What can be made from what is at hand comes first. The rest go under the first category that their product has. */
export function openRecipes(context: Context): void {
  const { agent, names, world } = context.session;
  const categories = world.image.names("recipeCategories");
  const groups = new Map<string, Child[]>(
    [names.words.atHand, ...categories.map((it) => names.word("tag", it))].map((it) => [it, []]),
  );
  for (const action of agent.recipes()) {
    const { tags, name } = world.image.type(action.product ?? "");
    const isAtHand = !action.refusal && agent.canSupply(name, action.name);
    const category = categories.find((it) => tags.includes(it));
    const heading = isAtHand ? names.words.atHand : category ? names.word("tag", category) : names.words.otherRecipes;
    groups.set(heading, [...(groups.get(heading) ?? []), recipeElement(context, action)]);
  }
  const filled = [...groups].filter(([, recipes]) => recipes.length);
  context.shell.dialog(
    names.words.craft,
    filled.map(([heading, recipes]) => h("section", {}, h("h3", {}, heading), h("ul", {}, recipes))),
  );
}
