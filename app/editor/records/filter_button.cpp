#include "app/editor/records/filter_button.h"

#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

#include <QMenu>

#include <set>

namespace craftwright::editor {
namespace {

/// The tags in a field that holds one or a list of them.
std::vector<Tag> tagsIn(const Document& document, const Record& record, const Field& field)
{
    if (&field == Item::table().find("tags"))
        return document.tagsOf(static_cast<const Item&>(record));
    const Value value = field.save(record).value_or(Value());
    std::vector<Tag> tags;
    for (const Value& tag : value.isText() ? Value::List{value} : value.list())
        tags.emplace_back(tag.text());
    return tags;
}

} // namespace

FilterButton::FilterButton(const Document& document, RecordKind kind) : m_document(document), m_kind(kind)
{
    setAccessibleName("Filter");
    setFocusPolicy(Qt::TabFocus);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &FilterButton::fillMenu);
    clear();
}

void FilterButton::fillMenu()
{
    emptyMenu(*menu());
    offer(*menu(), "All " + toQt(pluralName(m_kind)), {});
    offer(*menu(), "With problems", [this](const Record& record) {
        return !m_document.checks().problemsOf(m_document.refOf(m_kind, record)).empty();
    });
    offer(*menu(), "Drafts", [](const Record& record) { return record.draft; });
    menu()->addSeparator();
    for (const Field& field : recordTable(m_kind).fields) {
        if (field.type->innermost().role == TextRole::Tag)
            offerTags(field);
    }
    if (m_kind != RecordKind::Recipe || m_document.project().all<Book>().empty())
        return;
    QMenu* books = menu()->addMenu("Book");
    for (const Book& book : m_document.project().all<Book>()) {
        offer(*books, toQt(book.displayName()), [this, id = book.id](const Record& recipe) {
            const Book* present = m_document.index().find<Book>(id.text());
            return present && std::ranges::find(present->recipes, RecipeId(recipe.id)) != present->recipes.end();
        });
    }
}

void FilterButton::offer(QMenu& menu, const QString& text, const RecordTable::Filter& filter)
{
    menu.addAction(withoutMnemonic(text), this, [this, text, filter] {
        choose(text, filter);
        Q_EMIT chosen();
    });
}

void FilterButton::offerTags(const Field& field)
{
    std::set<Tag> branches;
    for (const RecordPtr& record : m_document.project().records(m_kind)) {
        for (const Tag& tag : tagsIn(m_document, *record, field)) {
            for (const std::string_view branch : tagBranches(tag.text()))
                branches.emplace(branch);
        }
    }
    if (branches.empty())
        return;
    QMenu* tags = menu()->addMenu(toQt(field.label));
    for (const Tag& branch : branches)
        offer(*tags, toQt(branch.text()), [this, &field, branch](const Record& record) {
            return hasTag(tagsIn(m_document, record, field), branch);
        });
}

void FilterButton::choose(const QString& text, RecordTable::Filter filter)
{
    m_filter = std::move(filter);
    setText(m_filter ? withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideLeft, 180)) : "Filter");
    setIcon(m_filter ? whiteIcon("filter") : editor::icon("filter"));
    restyle(this, "role", m_filter ? "primary" : "");
}

} // namespace craftwright::editor
