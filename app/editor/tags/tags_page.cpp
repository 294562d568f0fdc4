#include "app/editor/tags/tags_page.h"

#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QStackedWidget>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

constexpr int tagRole = Qt::UserRole;

FieldPath knownTagPath(const Tag& tag)
{
    return FieldPath("settings") / "known_tags" / tag.text();
}

} // namespace

TagsPage::TagsPage(Document& document)
    : m_document(document),
      m_tree(flatList({"Tag", "Uses"}, "Tags")),
      m_users(flatList({"Used by", "Where"}, "Uses")),
      m_title(new ElidedLabel("heading")),
      m_comment(paragraph({}, "muted")),
      m_search(searchBox("Search tags")),
      m_panes(new QStackedWidget),
      m_rename(addAction(icon("rename"), "Rename…", QKeySequence("Ctrl+Shift+R"), this, &TagsPage::renameTag)),
      m_forget(
          addAction(icon("delete"), "Delete unused tag", QKeySequence("Ctrl+Shift+Del"), this, &TagsPage::forgetTag))
{
    m_rename->setShortcuts({m_rename->shortcut(), Qt::Key_F2});
    addAction(icon("add"), "New tag…", QKeySequence("Ctrl+Return"), this, &TagsPage::addTag);
    m_tree->addActions(actions());
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(icon("search"), "Search", QKeySequence::Find, this,
              [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    m_tree->setRootIsDecorated(true);
    m_tree->setColumnWidth(0, 340);
    m_users->setColumnWidth(0, 280);
    m_search->setFixedWidth(240);
    QPushButton* add = button("New tag", whiteIcon("add"), "primary");
    auto* none = new EmptyState(icon("tag", &Theme::faint), "No tags yet",
                                "Tags such as Item.Wood.Oak let a recipe ask for “any Wood”, or for a kind of station. "
                                "Type them into an item or a station, and they gather here.");
    QHBoxLayout* header = row({m_title, toolButton(m_rename), toolButton(m_forget)}, 2);
    header->setStretchFactor(m_title, 1);
    m_panes->addWidget(none);
    m_panes->addWidget(
        sideBySide({m_tree, framed(column({column({header, m_comment}, 0, {16, 8, 10, 8}), m_users}, 0), "surface")},
                   {480, 800}, "tags"));
    setLayout(column({pageBar({label("Tags", "title"), Stretch(), m_search, add}), m_panes}, 0));
    setFocusProxy(m_tree);

    connect(add, &QPushButton::clicked, this, &TagsPage::addTag);
    connect(m_search, &QLineEdit::textChanged, this, &TagsPage::showTree);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item)
            m_current = Tag(item->data(0, tagRole).toString().toStdString());
        showUses();
    });
    for (const auto signal : {&QTreeWidget::clicked, &QTreeWidget::activated}) {
        connect(m_users, signal, this, [this](const QModelIndex& row) {
            const Reference use = m_uses.at(m_current).at(static_cast<std::size_t>(row.row()));
            Q_EMIT revealRequested(use.from, use.field);
        });
    }
    connect(&document, &Document::changed, this, &TagsPage::count);
    connect(&document, &Document::replaced, this, [this] {
        m_uses.clear();
        m_search->clear();
        showTree();
        count();
    });
    showUses();
}

void TagsPage::showEvent(QShowEvent*)
{
    if (m_isStale)
        count();
}

void TagsPage::count()
{
    m_counting.cancel();
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    m_counting.start([project = m_document.project()](const std::stop_token& stop) { return tagUsesOf(project, stop); },
                     [this](TagUses uses) {
                         discardInBackground(m_uses);
                         m_uses = std::move(uses);
                         showTree();
                     });
}

void TagsPage::showTree()
{
    const QSignalBlocker blocker(m_tree);
    m_tree->clear();
    std::map<Tag, QTreeWidgetItem*> items;
    for (const auto& [tag, uses] : m_uses) {
        if (!toQt(tag.text()).contains(m_search->text().trimmed(), Qt::CaseInsensitive))
            continue;
        QTreeWidgetItem* parent = m_tree->invisibleRootItem();
        for (const std::string_view branch : tagBranches(tag.text())) {
            QTreeWidgetItem*& item = items[Tag(branch)];
            if (!item) {
                const std::size_t total = m_uses.at(Tag(branch)).size();
                item = new QTreeWidgetItem(
                    parent, {toQt(split(branch, '.').back()), total == 0 ? "Unused" : QString::number(total)});
                item->setData(0, tagRole, toQt(branch));
                item->setForeground(1, theme().muted);
            }
            parent = item;
        }
    }
    m_tree->expandAll();
    if (!items.contains(m_current))
        m_current = items.empty() ? Tag() : items.begin()->first;
    m_tree->setCurrentItem(items.empty() ? nullptr : items.at(m_current));
    m_panes->setCurrentIndex(m_uses.empty() ? 0 : 1);
    showUses();
}

void TagsPage::showUses()
{
    constexpr std::size_t mostListed = 300;
    const auto found = m_uses.find(m_current);
    const auto uses = found == m_uses.end() ? std::span<const Reference>() : std::span<const Reference>(found->second);
    const std::string* comment = m_document.project().head.settings.knownTags.find(m_current);
    m_title->setText(toQt(m_current.text()));
    m_comment->setText((comment && !comment->empty() ? toQt(*comment) + '\n' : "") + counted(uses.size(), "use") +
                       ", counting the tags below it." +
                       (uses.size() > mostListed ? QString(" The first %1 are listed.").arg(mostListed) : ""));
    m_rename->setEnabled(found != m_uses.end());
    m_forget->setEnabled(found != m_uses.end() && uses.empty());
    m_users->clear();
    for (const Reference& use : uses.first(std::min(uses.size(), mostListed))) {
        const bool isEntry = std::holds_alternative<std::size_t>(use.field.steps.back());
        auto* entry = new QTreeWidgetItem(
            m_users, {m_document.nameOf(use.from), toQt(placeText(m_document.project().schema.type(use.from.kind),
                                                                  isEntry ? use.field.parent() : use.field))});
        entry->setIcon(0, icon(use.from.kind));
    }
}

void TagsPage::addTag()
{
    askForText(this, "New tag", "Words between dots, like Item.Wood.Oak. It is offered and exported even while unused.",
               {}, "Add", [this](const QString& typed) -> Result<> {
                   const Tag tag(typed.toStdString());
                   if (!isValidTag(tag.text()))
                       return Failure{"a tag has words between dots, and no quote or comma"};
                   if (m_uses.contains(tag))
                       return Failure{"there is such a tag already"};
                   m_current = tag;
                   return m_document.apply("add the tag " + typed, {SetField{{}, knownTagPath(tag), ""}});
               });
}

void TagsPage::renameTag()
{
    const Tag tag = m_current;
    askForText(this, "Rename the tag",
               counted(m_uses.at(tag).size(), "use") +
                   " will follow, with the tags below it. The name of another tag merges the two.",
               toQt(tag.text()), "Rename", [&](const QString& typed) {
                   const Tag renamed(typed.toStdString());
                   auto done = m_document.apply("rename the tag " + toQt(tag.text()), {RenameTag{tag, renamed}});
                   if (done)
                       m_current = renamed;
                   return done;
               });
}

void TagsPage::forgetTag()
{
    std::vector<Edit> edits;
    for (const auto& [tag, comment] : m_document.project().head.settings.knownTags) {
        if (tagMatches(tag, m_current))
            edits.emplace_back(SetField{{}, knownTagPath(tag)});
    }
    tellIfFailed(this, m_document.apply("delete the tag " + toQt(m_current.text()), edits), "It could not be deleted");
}

} // namespace craftwright::editor
