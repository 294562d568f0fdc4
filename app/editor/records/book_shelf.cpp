#include "app/editor/records/book_shelf.h"

#include "app/editor/records/filing.h"
#include "app/editor/records/record_grid.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QMimeData>

namespace craftwright::editor {
namespace {

/// Ids, one on each line.
constexpr const char* recipesMimeType = "application/x-craftwright-recipes";

} // namespace

class BookShelf::Model : public QAbstractListModel {
public:
    Model(const Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {}

    void setRecipes(std::vector<RecordId> recipes)
    {
        if (recipes == m_recipes)
            return;
        beginResetModel();
        m_recipes = std::move(recipes);
        endResetModel();
    }

    std::vector<RecordId> recipesAt(QModelIndexList rows) const
    {
        std::ranges::sort(rows, {}, &QModelIndex::row);
        std::vector<RecordId> recipes;
        for (const QModelIndex& row : rows)
            recipes.push_back(m_recipes.at(static_cast<std::size_t>(row.row())));
        return recipes;
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_recipes.size());
    }

    QVariant data(const QModelIndex& row, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return toQt(m_document.vocabulary().label(RecordKind::Recipe, recipesAt({row}).front().text()));
    }

    Qt::ItemFlags flags(const QModelIndex& row) const override
    {
        return QAbstractListModel::flags(row) | Qt::ItemIsDragEnabled;
    }

    QStringList mimeTypes() const override { return {recipesMimeType}; }

    QMimeData* mimeData(const QModelIndexList& rows) const override
    {
        QByteArray lines;
        for (const RecordId& recipe : recipesAt(rows))
            lines += QByteArray::fromStdString(recipe.text()) + '\n';
        auto* data = new QMimeData;
        data->setData(recipesMimeType, lines);
        return data;
    }

private:
    const Document& m_document;
    std::vector<RecordId> m_recipes;
};

/// A table of one column, since a QListView lays out every row, however many thousands there are.
class BookShelf::List : public QTableView {
public:
    List(const Document& document, const QString& name) : recipes(new Model(document, this))
    {
        setAccessibleName(name);
        setProperty("role", "boxed");
        setModel(recipes);
        setShowGrid(false);
        setDragEnabled(true);
        setTabKeyNavigation(false);
        horizontalHeader()->hide();
        horizontalHeader()->setStretchLastSection(true);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(26);
    }

    std::vector<RecordId> selected() const { return recipes->recipesAt(selectedIndexes()); }

    Model* recipes;
};

BookShelf::BookShelf(Document& document, RecordGrid& books)
    : m_document(document),
      m_books(books),
      m_inside(new List(document, "Recipes in the book")),
      m_outside(new List(document, "Other recipes")),
      m_insideTitle(new ElidedLabel("heading")),
      m_search(searchBox("Search other recipes")),
      m_onlyLoose(new QCheckBox("In no book"))
{
    setProperty("role", "surface");
    m_onlyLoose->setAccessibleName(m_onlyLoose->text());
    m_insideTitle->setFixedHeight(28);
    QToolButton* in = toolButton("back", "Put in the book");
    QToolButton* out = toolButton("forward", "Take out of the book");
    QHBoxLayout* lists = row({column({m_insideTitle, m_inside}), column({Stretch(), in, out, Stretch()}),
                              column({row({m_search, m_onlyLoose}), m_outside})});
    lists->setStretch(0, 1);
    lists->setStretch(2, 1);
    setLayout(column({lists, label("Drag recipes from one list to the other, or onto a book above.", "hint")}, 6,
                     {16, 10, 16, 8}));
    for (QWidget* target : {m_inside->viewport(), m_outside->viewport(), books.viewport()}) {
        target->setAcceptDrops(true);
        target->installEventFilter(this);
    }
    const auto putSelected = [this] { put(m_outside->selected(), m_books.currentRecord()); };
    const auto takeSelected = [this] { takeOut(m_inside->selected()); };
    connect(in, &QToolButton::clicked, this, putSelected);
    connect(m_outside, &QTableView::activated, this, putSelected);
    connect(out, &QToolButton::clicked, this, takeSelected);
    connect(m_inside, &QTableView::activated, this, takeSelected);
    connect(m_search, &QLineEdit::textChanged, this, &BookShelf::refresh);
    connect(m_onlyLoose, &QCheckBox::toggled, this, &BookShelf::refresh);
    connect(&books, &RecordGrid::currentRecordChanged, this, &BookShelf::refresh);
    connect(&document, &Document::changed, this, &BookShelf::refresh);
}

void BookShelf::showEvent(QShowEvent*)
{
    refresh();
}

bool BookShelf::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto* drag = static_cast<QDropEvent*>(event);
    const bool isOnBooks = watched == m_books.viewport();
    const QModelIndex row = m_books.indexAt(drag->position().toPoint());
    drag->setAccepted(drag->mimeData()->hasFormat(recipesMimeType) &&
                      (!isOnBooks || row.isValid() || event->type() == QEvent::DragEnter));
    if (event->type() != QEvent::Drop || !drag->isAccepted())
        return true;
    std::vector<RecordId> recipes;
    for (const QByteArray& id : drag->mimeData()->data(recipesMimeType).chopped(1).split('\n'))
        recipes.emplace_back(id.toStdString());
    if (watched == m_outside->viewport())
        takeOut(recipes);
    else
        put(recipes, isOnBooks ? m_books.table().refAt(row.row()) : m_books.currentRecord());
    return true;
}

void BookShelf::refresh()
{
    const auto current = m_books.currentRecord();
    const auto* book = current ? m_document.find<Book>(*current) : nullptr;
    if (!isVisible() || !book)
        return;
    const RecordIndex& index = m_document.index();
    const std::vector<RecordPtr>& recipes = m_document.project().records(RecordKind::Recipe);
    std::vector<bool> isShelved(recipes.size());
    for (const Book& each : m_document.project().all<Book>()) {
        for (const RecipeId& recipe :
             &each == book || m_onlyLoose->isChecked() ? each.recipes : std::span<const RecipeId>()) {
            if (const auto position = index.indexOf(RecordKind::Recipe, recipe.text()))
                isShelved[*position] = true;
        }
    }
    std::vector<RecordId> inside;
    for (const RecipeId& recipe : book->recipes)
        inside.emplace_back(recipe.text());
    std::vector<RecordId> outside;
    const QString sought = m_search->text().trimmed();
    for (std::size_t position = 0; position < recipes.size(); ++position) {
        const RecordId& id = recipes[position]->id;
        if (!isShelved[position] &&
            (sought.isEmpty() || m_document.nameOf({RecordKind::Recipe, id}).contains(sought, Qt::CaseInsensitive)))
            outside.push_back(id);
    }
    m_insideTitle->setText(QString("%1 in %2").arg(counted(inside.size(), "recipe"), m_document.nameOf(*current)));
    m_inside->recipes->setRecipes(std::move(inside));
    m_outside->recipes->setRecipes(std::move(outside));
}

void BookShelf::put(const std::vector<RecordId>& recipes, const std::optional<RecordRef>& book)
{
    tellIfFailed(this, book ? addToBook(m_document, *book, recipes) : Done());
}

void BookShelf::takeOut(const std::vector<RecordId>& recipes)
{
    const auto book = m_books.currentRecord();
    tellIfFailed(this, book ? removeFromBook(m_document, *book, recipes) : Done());
}

} // namespace craftwright::editor
