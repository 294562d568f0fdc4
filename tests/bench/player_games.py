"""Random games with luck, walking and unattended stations, and changes that can only help their player."""
import copy
import random
from typing import Any

Game = dict[str, Any]
PLACES = 3


def ingredients(dice: random.Random, earlier: list[str], batch: int) -> list[Game]:
    names = set(dice.sample(earlier, dice.randint(1, 2))) | ({earlier[-1]} if dice.random() < 0.7 else set())
    return [{"item": name, "count": dice.randint(1, 2 + batch // 2)} for name in sorted(names)]


def recipe(dice: random.Random, name: str, item: str, earlier: list[str], stations: list[Game]) -> Game:
    batch = dice.choice([1, 1, 2, 4])
    made: Game = {"id": name, "duration": dice.choice([2, 5, 10, 30, 60]), "ingredients": ingredients(dice, earlier, batch),
                  "outputs": [{"item": item, "count": batch}]}
    luck = dice.random()
    if luck < 0.15:
        made["check"] = {"dc": dice.randint(3, 12)}
    elif luck < 0.3:
        made["outputs"][0]["chance"] = dice.choice([0.5, 0.8])
    elif luck < 0.4:
        made["outputs"][0]["max_count"] = batch + 2
    usable = [station for station in stations if station["build_cost"].keys() <= set(earlier)]
    if usable and dice.random() < 0.7:
        made["station_tags"] = dice.choice(usable)["tags"]
    return made


def game(seed: int) -> Game:
    dice = random.Random(seed)

    def somewhere() -> list[int]:
        return [dice.randint(-20_000, 20_000), dice.randint(-20_000, 20_000), 0]

    names = [f"Raw{n}" for n in range(dice.randint(2, 4))]
    items: list[Game] = [{"id": name, "raw": True, "gather": {"seconds": dice.choice([1, 2, 5, 10, 30])}} for name in names]
    for item in items:
        if dice.random() < 0.6:
            item["gather"]["area"] = f"Place{dice.randrange(PLACES)}"
    stations: list[Game] = []
    placements, recipes = [], []
    for position in range(dice.randint(3, 6)):
        if dice.random() < 0.6:
            name = f"Station{position}"
            stations.append({"id": name, "tags": [name], "unattended": dice.random() < 0.6,
                             "build_cost": {cost: dice.randint(1, 12 if "Raw" in cost else 3) for cost in dice.sample(names, 2)}})
            if dice.random() < 0.4:
                stations[-1]["upgrades"] = [{"speed": dice.choice([2, 4]), "cost": {dice.choice(names): dice.randint(1, 6)}}]
            if dice.random() < 0.4:
                placements.append({"id": f"at{position}", "station": name, "position": somewhere(), "placed": dice.random() < 0.5})
        part = f"Part{position}"
        recipes += [recipe(dice, f"{part}_{n}", part, names, stations) for n in range(dice.randint(1, 2))]
        items.append({"id": part})
        names.append(part)
    return {"items": items, "recipes": recipes, "stations": stations,
            "areas": [{"id": f"Place{n}", "shape": "sphere", "position": somewhere(), "radius": 1500, "tags": [f"Place{n}"]}
                      for n in range(PLACES)],
            "scenarios": [{"id": "Play", "duration": 1e8, "runs": 200, "placements": placements, "crafters": [
                {"id": "p", "require_known_recipes": False, "goals": [{"item": names[-1], "count": dice.choice([1, 3, 10, 25])}]}]}]}


def improvements(original: Game, seed: int) -> dict[str, Game]:
    dice = random.Random(-seed - 1)
    faster, cheaper, richer = (copy.deepcopy(original) for _ in range(3))
    dice.choice(faster["recipes"])["duration"] *= dice.choice([0.25, 0.5, 0.8])
    lines = dice.choice(cheaper["recipes"])["ingredients"]
    line = dice.choice(lines)
    line["count"] -= 1
    lines[:] = [each for each in lines if each["count"] > 0]
    names = [item["id"] for item in richer["items"]]
    made = dice.choice([name for name in names if name.startswith("Part")])
    richer["recipes"].append(recipe(dice, "Another", made, names[:names.index(made)], richer["stations"]))
    return {"a faster recipe": faster, "a cheaper one": cheaper, "one more option": richer}
