"""Random games that use every mechanic. Each thing is made from earlier ones, so all goals can be reached."""
import random
from typing import Any

Game = dict[str, Any]


class Builder:
    def __init__(self, seed: int) -> None:
        self.dice = random.Random(seed)
        self.game: Game = {kind: [] for kind in
                           ("items", "recipes", "stations", "sources", "vendors", "books", "loot_tables", "areas")}
        self.goods: list[str] = []
        self.tools: list[str] = []
        self.goals: list[Game] = []
        self.placements: list[Game] = []
        self.known: list[str] = []

    def one_in(self, cases: int) -> bool:
        return self.dice.randrange(cases) == 0

    def somewhere(self) -> list[int]:
        return [self.dice.randint(-9000, 9000), self.dice.randint(-9000, 9000), 0]

    def lines(self) -> list[Game]:
        names = {self.dice.choice(self.goods), self.dice.choice(self.goods[-2:])}
        lines: list[Game] = [{"item": name, "count": self.dice.randint(1, 3)} for name in sorted(names)]
        if self.one_in(6):
            lines.append({"tags": ["Basic"]})
        return lines + self.tool()

    def tool(self) -> list[Game]:
        return [{"item": self.dice.choice(self.tools), "tool": True}] if self.tools and self.one_in(3) else []

    def area(self) -> Game:
        return {"area": self.dice.choice(self.game["areas"])["id"]} if self.one_in(2) else {}

    def add_station(self, name: str) -> None:
        station: Game = {"id": name, "tags": [name], "unattended": self.one_in(2),
                         "build_cost": {self.dice.choice(self.goods): self.dice.randint(1, 4)}}
        if self.one_in(2):
            station["burns"] = {"rate": 1}
        if self.one_in(3):
            station["upgrades"] = [{"speed": 3, "cost": {self.dice.choice(self.goods): 2}}]
        if self.one_in(3):
            self.placements.append({"id": f"at{name}", "station": name, "position": self.somewhere(), "placed": self.one_in(2)})
        self.game["stations"].append(station)
        self.goals.append({"station": name})

    def add_source(self, item: str) -> None:
        source: Game = {"id": f"Find{item}", "duration": self.dice.choice([1, 5, 20]), "ingredients": self.tool(),
                        "outputs": [{"item": item, "count": self.dice.randint(1, 3)}], **self.area()}
        if self.one_in(3):
            source.update(supply=self.dice.randint(1, 6), respawn=self.dice.choice([20, 200]))
        if self.one_in(3):
            self.game["loot_tables"].append({"id": f"Loot{item}", "entries": [
                {"item": item, "weight": 2}, {"item": self.goods[0], "weight": 1}, {"weight": 1}]})
            source["outputs"] = [{"table": f"Loot{item}"}]
        self.game["sources"].append(source)

    def add_vendor(self, item: str) -> None:
        offer: Game = {"item": item, "buy": self.dice.randint(2, 6)}
        if self.one_in(2):
            offer["stock"] = self.dice.randint(1, 5)
        self.game["vendors"].append({"id": f"Seller{item}", "currency": "Coin", **self.area(),
                                     "restock": self.dice.choice([60, 600]),
                                     "offers": [offer, {"item": self.dice.choice(self.goods), "sell": 2}]})

    def add_recipe(self, item: str, name: str) -> None:
        recipe: Game = {"id": name, "duration": self.dice.choice([0, 2, 10, 40]), "ingredients": self.lines(),
                        "outputs": [{"item": item, "count": self.dice.randint(1, 3)}]}
        if self.game["stations"] and not self.one_in(3):
            recipe["station_tags"] = self.dice.choice(self.game["stations"])["tags"]
        if self.one_in(5):
            recipe["check"] = {"dc": self.dice.randint(3, 12)}
        self.game["recipes"].append(recipe)
        if not self.one_in(4):
            self.known.append(name)
            return
        self.game["books"].append({"id": f"Lore{name}", "recipes": [name]})
        self.game["recipes"].append({"id": f"Study{name}", "duration": 15, "ingredients": self.lines(), "teaches": [f"Lore{name}"]})
        self.known.append(f"Study{name}")
        self.goals.append({"book": f"Lore{name}"})

    def add_item(self, name: str) -> None:
        item: Game = {"id": name, "weight": 1}
        for way in range(self.dice.randint(1, 2)):
            kind = self.dice.randrange(6) if way == 0 else -1
            if kind == 0:
                self.add_source(name)
            elif kind == 1:
                self.add_vendor(name)
            else:
                self.add_recipe(name, f"{name}_{way}")
        if self.one_in(4):
            item["durability"] = self.dice.choice([3, 10, 50])
            self.tools.append(name)
        else:
            if self.one_in(6):
                item["spoils"] = {"after": 20_000}
            self.goods.append(name)
            self.goals.append({"item": name, "count": self.dice.choice([1, 3, 10])})
        self.game["items"].append(item)

    def crafters(self) -> list[Game]:
        goals = [goal for goal in self.goals[:-1] if self.one_in(5)] + self.goals[-1:]
        player: Game = {"id": "p", "goals": goals, "style": "simple" if self.one_in(4) else "efficient"}
        if self.one_in(4):
            player["inventory"] = {"max_weight": 40}
        if self.one_in(5):
            player["sessions"] = {"play": 100, "every": 250}
        if self.one_in(5):
            player["needs"] = [{"tags": ["Basic"], "every": 300}]
        if self.one_in(5):
            player["team"] = "Us"
        return [{**player, "id": name} for name in "pqr"] if "team" in player or self.one_in(5) else [player]


def game(seed: int) -> Game:
    builder = Builder(seed)
    made = builder.game
    made["areas"] = [{"id": name, "tags": [name], "shape": "sphere", "radius": 900, "position": builder.somewhere()}
                     for name in ("Hills", "Shore")]
    made["items"] = [{"id": "Coin"}]
    for name in ("Wood", "Stone"):
        made["items"].append({"id": name, "tags": ["Basic"], "weight": 1, "gather": {"seconds": 2, **builder.area()}})
        builder.goods.append(name)
    made["items"][1]["fuel"] = 25
    builder.goals.append({"item": "Stone"})
    for position in range(builder.dice.randint(3, 7)):
        if builder.one_in(2):
            builder.add_station(f"Station{position}")
        builder.add_item(f"Thing{position}")
    made["books"].append({"id": "First", "recipes": builder.known})
    made["settings"] = {"default_books": ["First"], "craft_in_background": builder.one_in(5)}
    made["scenarios"] = [{"id": "Play", "duration": 1e7, "runs": 5, "placements": builder.placements,
                          "crafters": builder.crafters()}]
    return made
