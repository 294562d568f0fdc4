#include "app/editor/playtest/shelves.h"

#include "app/charts/wording.h"
#include "app/editor/playtest/bench_text.h"
#include "app/editor/text/qt_text.h"
#include "engine/rules/inventory/stock.h"

namespace craftwright::editor {
namespace {

constexpr int sideMargin = 14;
constexpr int widestCell = 62;
constexpr int narrowestCell = 34;
constexpr std::size_t mostLooseTiles = 400;

class Arranger {
public:
    Arranger(const Bench& bench, int width) : m_bench(bench), m_width(std::max(width - 2 * sideMargin, widestCell)) {}

    void addOwner(rules::OwnerIndex owner, bool isShownEmpty)
    {
        const rules::OwnerSetup& setup = m_bench.world().setup()[owner];
        const QString name = toQt(setup.id.text());
        const bool hasOutput = setup.outputInventory != setup.inventory;
        const std::size_t before = shelves.size();
        addInventory(setup.inventory, name, isShownEmpty);
        if (setup.kind == OwnerKind::Placement && shelves.size() > before) {
            if (const QString fire = fireText(m_bench.world(), owner); !fire.isEmpty())
                shelves.back().note = fire + " · " + shelves.back().note;
        }
        if (hasOutput)
            addInventory(setup.outputInventory, name + ": output", isShownEmpty);
    }

    void addConstruction(const rules::Construction& construction)
    {
        add({ConstructionSite{construction.recipe, construction.station},
             "Building: " + toQt(m_bench.catalog().displayName(construction.recipe)), "drag the rest in"},
            tilesOf(construction.site));
    }

    void addGround()
    {
        std::vector<Tile> tiles;
        for (const rules::Pile& pile : m_bench.world().ground().piles())
            tiles.push_back({pile.lot, rules::number(pile.id)});
        add({Ground(), "Ground", tiles.empty() ? "drag a stack here to drop it" : ""}, std::move(tiles));
    }

    std::vector<Shelf> shelves;

private:
    static std::vector<Tile> tilesOf(const rules::Inventory& inventory)
    {
        std::vector<Tile> tiles;
        for (const rules::Stack& stack : inventory.places())
            tiles.push_back({stack.lot, rules::number(stack.id), stack.anchor});
        return tiles;
    }

    void addInventory(rules::InventoryIndex index, const QString& title, bool isShownEmpty)
    {
        const rules::Inventory& inventory = m_bench.world()[index];
        std::vector<Tile> tiles = tilesOf(inventory);
        if (tiles.empty() && !isShownEmpty)
            return;
        Shelf shelf{index, title, "unlimited", inventory.cells(), inventory.isGrid()};
        if (!rules::mayChange(m_bench.world(), m_bench.player(), index))
            shelf.note = "no access";
        else if (shelf.isGrid)
            shelf.note = QString("%1 × %2 grid").arg(shelf.room->size().width).arg(shelf.room->size().height);
        else if (shelf.room)
            shelf.note = QString("%1 of %2")
                             .arg(tiles.size())
                             .arg(counted(static_cast<std::size_t>(shelf.room->size().width), "slot"));
        if (const std::optional<Weight> most = inventory.maxWeight()) {
            shelf.note =
                (shelf.room ? shelf.note + " · " : "") +
                toQt("load " + charts::roundedText(inventory.load().value) + " of " + charts::roundedText(most->value));
            shelf.load = most->value > 0 ? inventory.load().value / most->value : 1;
        }
        add(std::move(shelf), std::move(tiles));
    }

    void add(Shelf shelf, std::vector<Tile> tiles)
    {
        constexpr std::int64_t slotsAlwaysDrawn = 64;
        shelf.columns = shelf.isGrid ? static_cast<int>(shelf.room->size().width) : m_width / widestCell;
        shelf.cellSide = std::clamp(m_width / shelf.columns, narrowestCell, widestCell);
        if (!shelf.room && tiles.size() > mostLooseTiles) {
            shelf.note = QString("the first %1 of %2").arg(mostLooseTiles).arg(counted(tiles.size(), "stack"));
            tiles.resize(mostLooseTiles);
        }
        std::int64_t used = 0;
        for (Tile& tile : tiles) {
            if (!shelf.room)
                tile.anchor = {static_cast<std::int32_t>(used)};
            used = std::max<std::int64_t>(used, tile.anchor.x + 1);
        }
        shelf.cells = (used / shelf.columns + 1) * shelf.columns;
        if (shelf.room) {
            const GridSize size = shelf.room->size();
            shelf.cells =
                shelf.isGrid ? size.width * size.height : std::min(size.width, std::max(shelf.cells, slotsAlwaysDrawn));
        }
        const int rows = static_cast<int>((shelf.cells + shelf.columns - 1) / shelf.columns);
        const int top = (shelves.empty() ? 0 : shelves.back().rect.bottom() + 6) + Shelf::titleHeight;
        shelf.rect = {sideMargin, top, shelf.columns * shelf.cellSide, rows * shelf.cellSide};
        for (Tile& tile : tiles)
            tile.rect = shelf.rectOf(tile.anchor, shelf.isGrid ? m_bench.catalog()[tile.lot.item].size : GridSize());
        shelf.tiles = std::move(tiles);
        shelves.push_back(std::move(shelf));
    }

    const Bench& m_bench;
    int m_width;
};

} // namespace

QRect Shelf::rectOf(rules::Cell cell, GridSize footprint) const
{
    const QPoint place = isGrid ? QPoint(cell.x, cell.y) : QPoint(cell.x % columns, cell.x / columns);
    return {rect.topLeft() + place * cellSide,
            QSize(static_cast<int>(footprint.width), static_cast<int>(footprint.height)) * cellSide};
}

rules::Cell Shelf::cellAt(QPoint point) const
{
    const int column = std::clamp((point.x() - rect.left()) / cellSide, 0, columns - 1);
    const int row = std::max(0, std::min(point.y(), rect.bottom()) - rect.top()) / cellSide;
    return isGrid ? rules::Cell{column, row} : rules::Cell{row * columns + column};
}

const Tile* Shelf::tileAt(QPoint point) const
{
    const auto tile =
        std::ranges::find_if(tiles, [point](const Tile& candidate) { return candidate.rect.contains(point); });
    return tile == tiles.end() ? nullptr : &*tile;
}

std::vector<Shelf> arrangeShelves(const Bench& bench, int width)
{
    const rules::World& world = bench.world();
    Arranger arranger(bench, width);
    arranger.addOwner(bench.player(), true);
    for (const rules::Construction& construction : world[bench.player()].constructions)
        arranger.addConstruction(construction);
    if (bench.station() && world[*bench.station()].placed)
        arranger.addOwner(*bench.station(), true);
    for (const rules::OwnerIndex storage : bench.owners(OwnerKind::Storage))
        arranger.addOwner(storage, true);
    // A machine's inventories come and go all the time, so those of one that has worked stay in view.
    for (const rules::OwnerIndex placement : bench.owners(OwnerKind::Placement)) {
        const bool hasWorked = world[world.setup()[placement].firstQueue].lastJob != rules::JobId();
        if (placement != bench.station() && world[placement].placed)
            arranger.addOwner(placement, hasWorked);
    }
    arranger.addGround();
    return std::move(arranger.shelves);
}

} // namespace craftwright::editor
