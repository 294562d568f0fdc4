#include "app/editor/playtest/recipe_menu.h"

#include "app/editor/playtest/remedies.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"
#include "engine/rules/world/knowledge.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace craftwright::editor {
namespace {

constexpr int outcomeRole = Qt::UserRole;
constexpr int recipePictureRole = Qt::UserRole + 1;
constexpr int reasonRole = Qt::AccessibleDescriptionRole;

class RecipeRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        return {100, index.flags().testFlag(Qt::ItemIsSelectable) ? 44 : 30};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QString name = index.data().toString();
        QFont small = option.font;
        small.setPixelSize(12);
        const auto write = [&](const QRect& line, const QString& text, const QFont& font, const QColor& colour) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(line, Qt::AlignVCenter,
                              QFontMetrics(font).elidedText(text, Qt::ElideRight, line.width()));
        };
        if (!index.flags().testFlag(Qt::ItemIsSelectable)) {
            small.setWeight(QFont::DemiBold);
            write(option.rect.adjusted(16, 10, -8, 0), name, small, theme().muted);
            return;
        }
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme().selection);
        const auto outcome = static_cast<rules::Outcome>(index.data(outcomeRole).toInt());
        const bool isReady = outcome == rules::Outcome::Ok;
        const QRect tile(option.rect.topLeft() + QPoint(16, 8), QSize(28, 28));
        painter->setOpacity(isReady ? 1 : 0.55);
        if (outcome == rules::Outcome::UnknownRecipe)
            icon("lock").paint(painter, tile.adjusted(4, 4, -4, -4));
        else
            paintTile(*painter, tile, name, index.data(recipePictureRole).toString());
        painter->setOpacity(1);
        const QRect line(tile.right() + 10, option.rect.top() + 5, option.rect.right() - tile.right() - 16, 17);
        write(line, name, option.font, isReady ? theme().text : theme().muted);
        write(line.translated(0, 17), index.data(reasonRole).toString(), small,
              isReady ? theme().success : theme().faint);
    }
};

} // namespace

class RecipeMenu::Model : public QAbstractListModel {
public:
    Model(const Bench& bench, QObject* parent) : QAbstractListModel(parent), m_bench(bench) {}

    std::optional<rules::RecipeIndex> recipeAt(const QModelIndex& index) const
    {
        return index.isValid() && !rowAt(index).isHeading ? std::optional(rowAt(index).entry->recipe) : std::nullopt;
    }

    QModelIndex indexOf(std::optional<rules::RecipeIndex> recipe) const
    {
        const auto row =
            std::ranges::find_if(m_rows, [&](const Row& r) { return !r.isHeading && r.entry->recipe == recipe; });
        return row == m_rows.end() ? QModelIndex() : index(static_cast<int>(row - m_rows.begin()));
    }

    /// Recipes that the player does not know come last. Returns whether the rows changed.
    bool narrow(const QString& words, const Tag& category, bool isCraftableOnly)
    {
        std::vector<Row> rows;
        std::vector<Row> locked;
        for (const Entry& entry : m_bench.menu()) {
            if (!entry.name.contains(words, Qt::CaseInsensitive) ||
                (!category.empty() && !hasTag(std::span(&entry.written->category, 1), category)) ||
                (isCraftableOnly &&
                 rules::canCraft(m_bench.world(), m_bench.request(entry.recipe)) != rules::Outcome::Ok))
                continue;
            const bool isKnown = rules::knows(m_bench.world()[m_bench.player()], entry.recipe);
            std::vector<Row>& group = isKnown ? rows : locked;
            if (group.empty() || (isKnown && group.back().entry->written->category != entry.written->category))
                group.push_back({&entry, true, isKnown});
            group.push_back({&entry, false, isKnown});
        }
        rows.insert(rows.end(), locked.begin(), locked.end());
        if (rows == m_rows)
            return false;
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
        return true;
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return recipeAt(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Row& row = rowAt(index);
        if (role == Qt::DisplayRole)
            return row.isHeading ? headingOf(row) : row.entry->name;
        if (role == Qt::ToolTipRole && !row.isHeading)
            return plainTip(toQt(row.entry->written->description));
        if (role == recipePictureRole && !row.isHeading)
            return m_bench.pictureOf(RecordKind::Recipe, *row.entry->written);
        if (row.isHeading || (role != outcomeRole && role != reasonRole))
            return {};
        const rules::Request request = m_bench.request(row.entry->recipe);
        const rules::Outcome outcome = rules::canCraft(m_bench.world(), request);
        if (role == outcomeRole)
            return static_cast<int>(outcome);
        if (outcome != rules::Outcome::Ok)
            return toQt(rules::explain(m_bench.world(), request, outcome).text).simplified();
        return QString("Can craft %1")
            .arg(rules::mostCraftable(m_bench.world(), request).value_or(rules::oneRound).value);
    }

private:
    using Entry = Sitting::MenuEntry;
    /// A heading has the entry that follows it.
    struct Row {
        const Entry* entry = nullptr;
        bool isHeading = false;
        bool isKnown = true;
        bool operator==(const Row&) const = default;
    };

    const Row& rowAt(const QModelIndex& index) const { return m_rows.at(static_cast<std::size_t>(index.row())); }

    static QString headingOf(const Row& row)
    {
        const Tag& category = row.entry->written->category;
        if (!row.isKnown)
            return "Not learnt yet";
        return category.empty() ? "No category" : capitalised(split(category.text(), '.').back());
    }

    const Bench& m_bench;
    std::vector<Row> m_rows;
};

RecipeMenu::RecipeMenu(Bench& bench)
    : m_bench(bench),
      m_placements(bench.owners(OwnerKind::Placement)),
      m_model(new Model(bench, this)),
      m_stations(comboBox("Station")),
      m_search(searchBox("Search recipes")),
      m_categories(comboBox("Category")),
      m_craftableOnly(new QCheckBox("Only what can be crafted now")),
      m_list(new QListView)
{
    setProperty("role", "surface");
    m_stations->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_stations->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_stations->setMaximumWidth(QWIDGETSIZE_MAX);
    m_stations->addItem(icon("crafter"), "By hand");
    for (const rules::OwnerIndex placement : m_placements)
        m_stations->addItem(icon("station"), "At " + toQt(bench.idOf(placement).text()));
    QToolButton* stationTools = toolButton("more", "This station");
    stationTools->setMenu(new QMenu(stationTools));
    m_stationTools = stationTools;

    QPushButton* collect = button("Collect");
    collect->setToolTip("Takes what the station has made.");
    connect(collect, &QPushButton::clicked, this, [this] { m_bench.perform({m_bench.action(Verb::Collect)}); });
    m_collect = collect;
    fillCategories();

    m_list->setAccessibleName("Crafting menu");
    m_list->setModel(m_model);
    m_list->setLayoutMode(QListView::Batched);
    m_list->setBatchSize(1000);
    m_list->setItemDelegate(new RecipeRowDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    QHBoxLayout* station = row({m_stations, collect, stationTools}, 4);
    station->setStretchFactor(m_stations, 1);
    setLayout(
        column({column({station, row({m_search, m_categories}, 4), m_craftableOnly}, 6, {16, 12, 12, 0}), m_list}, 0));
    setFocusProxy(m_list);

    connect(stationTools->menu(), &QMenu::aboutToShow, this,
            [this, stationTools] { fillStationMenu(*stationTools->menu()); });
    connect(m_stations, &QComboBox::activated, this, [this](int index) {
        m_bench.setStation(index > 0 ? std::optional(m_placements.at(static_cast<std::size_t>(index - 1)))
                                     : std::nullopt);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (const auto recipe = m_model->recipeAt(index); recipe && recipe != m_bench.recipe())
            m_bench.setRecipe(*recipe);
    });
    connect(m_search, &QLineEdit::textChanged, this, &RecipeMenu::refresh);
    connect(m_categories, &QComboBox::activated, this, &RecipeMenu::refresh);
    connect(m_craftableOnly, &QCheckBox::toggled, this, &RecipeMenu::refresh);
    connect(&bench, &Bench::changed, this, &RecipeMenu::refresh);
    refresh();
    if (!bench.recipe())
        m_list->setCurrentIndex(m_model->index(1));
}

void RecipeMenu::fillCategories()
{
    m_categories->setMaximumWidth(130);
    m_categories->addItem("All");
    Tag last;
    for (const Sitting::MenuEntry& entry : m_bench.menu()) {
        if (std::exchange(last, entry.written->category) != entry.written->category)
            m_categories->addItem(capitalised(split(last.text(), '.').back()), toQt(last.text()));
    }
    if (m_categories->count() == 1)
        m_categories->hide();
}

void RecipeMenu::fillStationMenu(QMenu& menu)
{
    const rules::OwnerIndex station = *m_bench.station();
    const auto offer = [&](const QString& text, const Action& action) {
        return menu.addAction(text, this, [this, action] { m_bench.perform({action}); });
    };
    menu.clear();
    offer("Go there", moveTo(m_bench, m_bench.world().positionOf(station)));
    offer(QString("Upgrade from tier %1").arg(m_bench.world()[station].tier),
          stationAction(m_bench, Verb::Upgrade, station));
    if (m_bench.world()[station].placed)
        offer("Destroy", stationAction(m_bench, Verb::Destroy, station));
    else
        offer("Place", stationAction(m_bench, Verb::Place, station));
}

void RecipeMenu::refresh()
{
    const auto station = std::ranges::find(m_placements, m_bench.station());
    m_stations->setCurrentIndex(station == m_placements.end() ? 0
                                                              : static_cast<int>(station - m_placements.begin()) + 1);
    m_stationTools->setEnabled(station != m_placements.end());
    m_collect->setVisible(station != m_placements.end() &&
                          m_bench.catalog()[m_bench.world().setup()[*station].station].written->unattended);
    if (m_model->narrow(m_search->text().trimmed(), Tag(m_categories->currentData().toString().toStdString()),
                        m_craftableOnly->isChecked()) ||
        m_model->recipeAt(m_list->currentIndex()) != m_bench.recipe())
        m_list->setCurrentIndex(m_model->indexOf(m_bench.recipe()));
    m_list->viewport()->update();
}

} // namespace craftwright::editor
