"""The benchmark's own projects, as the content of a project file."""
import copy
import json
import random


def queue(jobs):
    """An M/D/1 queue at load 0.9, whose every job takes an ingredient, needs a tool and delivers an output."""
    return {
        "items": [{"id": "Wire"}, {"id": "Pin"}, {"id": "Pliers"}],
        "recipes": [{"id": "Pin", "duration": 1, "outputs": [{"item": "Pin"}],
                     "ingredients": [{"item": "Wire"}, {"item": "Pliers", "tool": True}]}],
        "scenarios": [{"id": "Queue", "duration": jobs / 0.9,
                       "crafters": [{"id": "p", "require_known_recipes": False, "stock": {"Wire": 2 * jobs, "Pliers": 1}}],
                       "script": [{"do": "craft", "who": "p", "recipe": "Pin", "every": 1 / 0.9, "arrival": "poisson"}]}]}


def machines(count, rounds, shared):
    """Smelters and presses in pairs. Each pair has its own chests, or all share one set and so compete for ore."""
    pairs = count // 2
    chests = ["all"] if shared else range(pairs)
    placements = []
    for pair in range(pairs):
        chest = chests[pair % len(chests)]
        placements += [
            {"id": f"smelter{pair}", "station": "Works", "takes_from": [f"ore{chest}"], "delivers_to": f"bars{chest}",
             "automation": [{"recipe": "Bar"}]},
            {"id": f"press{pair}", "station": "Works", "takes_from": [f"bars{chest}"],
             "automation": [{"recipe": "Plate"}]}]
    return {
        "items": [{"id": "Ore"}, {"id": "Bar"}, {"id": "Plate"}],
        "recipes": [{"id": "Bar", "duration": 8, "ingredients": [{"item": "Ore", "count": 2}], "outputs": [{"item": "Bar"}]},
                    {"id": "Plate", "duration": 5, "ingredients": [{"item": "Bar"}], "outputs": [{"item": "Plate"}]}],
        "stations": [{"id": "Works"}],
        "scenarios": [{"id": "Works", "duration": 10 * rounds / count, "placements": placements,
                       "storages": [{"id": f"{kind}{chest}"} for chest in chests for kind in ("ore", "bars")],
                       "script": [{"do": "give", "who": f"ore{chest}", "item": "Ore", "arrival": "poisson",
                                   "every": 5 * len(chests) / pairs} for chest in chests]}]}


def blocked(count, rounds):
    """Machines that all wait for room in one full chest, from which a customer takes one item at a time."""
    return {
        "items": [{"id": "Brick", "stack": 50}],
        "recipes": [{"id": "Brick", "duration": 5, "outputs": [{"item": "Brick"}]}],
        "stations": [{"id": "Works"}],
        "scenarios": [{"id": "Works", "duration": rounds, "storages": [{"id": "yard", "inventory": {"slots": 4}}],
                       "placements": [{"id": f"kiln{n}", "station": "Works", "delivers_to": "yard",
                                       "automation": [{"recipe": "Brick"}]} for n in range(count)],
                       "script": [{"do": "take", "who": "yard", "item": "Brick", "every": 1, "arrival": "poisson"}]}]}


def larder(lots: int, units: int, keeps: float) -> dict[str, object]:
    """A chest gets a lot of fish each second, and every lot spoils there."""
    return {
        "items": [{"id": "Fish", "stack": 1_000_000, "spoils": {"after": keeps}}],
        "scenarios": [{"id": "Larder", "duration": lots + keeps, "storages": [{"id": "chest"}],
                       "script": [{"do": "give", "who": "chest", "item": "Fish", "count": units, "every": 1, "times": lots}]}]}


def economy(recipes):
    """Two recipes for each item, each of up to four earlier ones."""
    dice = random.Random(1)
    items = [{"id": f"item-{n}", "name": f"Item {n}", "tags": [f"Item.Group{n % 40}"], "raw": n < 20}
             for n in range(recipes // 2 + 20)]
    return {
        "items": items,
        "stations": [{"id": f"station-{n}", "tags": [f"Station.S{n}"]} for n in range(50)],
        "recipes": [{"id": f"recipe-{n}", "duration": dice.randint(1, 60), "station_tags": [f"Station.S{n % 50}"],
                     "ingredients": [{"item": f"item-{taken}", "count": dice.randint(1, 9)}
                                     for taken in dice.sample(range(20 + n // 2), dice.randint(1, 4))],
                     "outputs": [{"item": f"item-{20 + n // 2}"}]} for n in range(recipes)]}


def tiers(recipes: int) -> dict[str, object]:
    """Six tiers over raw items. Each item has one recipe, of three items from the tier below."""
    dice, width = random.Random(1), recipes // 6
    below = [f"raw-{n}" for n in range(max(3, width // 10))]
    items: list[dict[str, object]] = [{"id": name, "raw": True, "value": dice.randint(1, 9)} for name in below]
    made = []
    for tier in range(1, 7):
        names = [f"item-{tier}-{n}" for n in range(width)]
        items += [{"id": name} for name in names]
        made += [{"id": name, "duration": dice.randint(1, 60), "outputs": [{"item": name}],
                  "ingredients": [{"item": taken, "count": dice.randint(1, 4)} for taken in dice.sample(below, 3)]}
                 for name in names]
        below = names
    return {"items": items, "recipes": made}


def multiplied(folder, times):
    """An imported project, with its items and recipes so many times over."""
    content = {}
    for file in sorted(folder.rglob("*.json")):
        for key, value in json.loads(file.read_text()).items():
            content[key] = content.get(key, []) + value if isinstance(value, list) else value
    content.pop("include", None)
    originals = {key: list(content[key]) for key in ("items", "recipes")}
    for number in range(2, times + 1):
        for key, records in originals.items():
            for record in copy.deepcopy(records):
                for name in {"id", "name", "asset_name"} & record.keys():
                    record[name] += f"_x{number}"
                for line in record.get("ingredients", []) + record.get("outputs", []):
                    line["item"] += f"_x{number}"
                content[key].append(record)
    return content


def with_own_fields(content, folder):
    """Adds 20 declared fields to items and to recipes, five of them computed, and a picture file for each item."""
    luck = random.Random(1)
    fields = []
    for kind in ("item", "recipe"):
        fields += [{"key": f"n{number}", "of": kind, "type": "number", "min": 0} for number in range(10)]
        fields += [{"key": f"c{number}", "of": kind, "type": "choice", "choices": list("ABCD")} for number in range(5)]
        fields += [{"key": f"f{number}", "of": kind, "type": "number", "formula": f"n{number} * 2 / (n{number + 5} + 1)"}
                   for number in range(5)]
        for record in content[kind + "s"]:
            record["extra"] = {**{f"n{number}": luck.randint(0, 99) for number in range(10)},
                               **{f"c{number}": luck.choice("ABCD") for number in range(5)}}
    content.setdefault("settings", {})["fields"] = fields
    (folder / "icons").mkdir(exist_ok=True)
    for number, item in enumerate(content["items"]):
        item["picture"] = f"icons/{number}.svg"
        (folder / item["picture"]).write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">'
                                              f'<circle cx="4" cy="4" r="3" fill="#{luck.randrange(4096):03x}"/></svg>')
    return content
