#include "app/editor/columns/column_menus.h"

#include "app/editor/columns/field_dialog.h"
#include "app/editor/columns/field_draft.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/report/column_chart.h"

#include <QHeaderView>
#include <QMenu>

namespace craftwright::editor {
namespace {

/// The submenu that offers a column; the built-in ones go by the sections of the form.
QString groupOf(const Column& column)
{
    if (column.isOwn() || column.source == Column::Source::Stat)
        return column.isOwn() ? "Own columns" : "Each stat";
    return column.source == Column::Source::Figure ? "Economy"
           : column.field->section.empty()         ? "Main"
                                                   : toQt(column.field->section);
}

} // namespace

ColumnMenus::ColumnMenus(RecordGrid& grid)
    : QObject(&grid),
      m_grid(grid),
      m_document(grid.table().document()),
      m_kind(grid.table().kind()),
      m_forButton(new QMenu(&grid)),
      m_forHeading(new QMenu(&grid))
{
    connect(m_forButton, &QMenu::aboutToShow, this, [this] {
        emptyMenu(*m_forButton);
        fillWithAll(*m_forButton);
    });
    QHeaderView* header = grid.horizontalHeader();
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](QPoint pixel) {
        emptyMenu(*m_forHeading);
        if (const int position = header->logicalIndexAt(pixel); position > 0)
            fillForHeading(*m_forHeading, position);
        fillWithAll(*m_forHeading);
        m_forHeading->exec(header->mapToGlobal(pixel));
    });
}

void ColumnMenus::fillWithAll(QMenu& menu)
{
    menu.addAction(icon("add"), "New column…", this, [this] { declare({}); });
    if (m_kind == RecordKind::Item) {
        menu.addAction("New stat column…", this, [this] {
            askForText(&m_grid, "New stat column",
                       "A stat is a number that every unit has, and that recipes and tools can read.", {}, "Add",
                       [this](const QString& name) {
                           m_grid.table().addStatColumn(name.toStdString());
                           const Column* added =
                               findColumn(m_grid.table().columns(), report::statColumn(name.toStdString()).key());
                           m_grid.goToColumn(added->path());
                           return Done();
                       });
            m_grid.setFocus();
        });
    }
    std::vector<std::string> loose;
    for (const Column& column : m_grid.table().columns()) {
        if (column.source == Column::Source::Loose)
            loose.push_back(column.entry);
    }
    if (!loose.empty())
        menu.addAction("Give the columns types…", this, [this, loose] {
            declareAllWithDialog(&m_grid, m_document, m_kind, loose);
            m_grid.table().renewColumns();
        });
    menu.addSeparator();
    menu.addAction("Show or hide")->setEnabled(false);
    addToggles(menu);
}

void ColumnMenus::addToggles(QMenu& menu)
{
    std::map<QString, QMenu*> groups;
    for (int position = 1; position < m_grid.table().columnCount(); ++position) {
        const Column& column = m_grid.table().columnAt(position);
        QMenu*& group = groups[groupOf(column)];
        group = group ? group : menu.addMenu(groupOf(column));
        QAction* toggle = group->addAction(withoutMnemonic(toQt(headingOf(column))), this,
                                           [this, position, path = column.path()](bool isOn) {
                                               isOn ? m_grid.goToColumn(path) : m_grid.chooseColumn(position, false);
                                           });
        toggle->setCheckable(true);
        toggle->setChecked(!m_grid.isColumnHidden(position));
    }
}

void ColumnMenus::fillForHeading(QMenu& menu, int position)
{
    const Column& column = m_grid.table().columnAt(position);
    const std::string key = column.entry;
    if (const Field* builtIn =
            column.source == Column::Source::Loose ? builtInFor(m_document.project(), m_kind, key) : nullptr) {
        menu.addAction("Move into the built-in " + toQt(builtIn->label), this, [this, builtIn, key] {
            tellIfFailed(&m_grid, m_document.apply("move the column " + toQt(key),
                                                   editsToMoveInto(*builtIn, m_document.project(), m_kind, key)));
            m_grid.table().renewColumns();
            m_grid.goToColumn(builtIn->key);
        });
    }
    if (column.isOwn()) {
        menu.addAction(column.source == Column::Source::Loose ? "Give it a type…" : "Change its type or formula…", this,
                       [this, key] { declare(key); });
        menu.addAction(icon("rename"), "Rename…", this, [this, key] { rename(key); });
        QMenu* choices = column.type().choices.empty() ? nullptr : menu.addMenu("Rename a choice");
        for (const Choice& choice : column.type().choices)
            choices->addAction(withoutMnemonic(toQt(choice.key)), this,
                               [this, key, old = std::string(choice.key)] { renameChoice(key, old); });
        menu.addAction(icon("delete"), "Delete the column…", this, [this, key] { remove(key); });
    }
    if (report::canBeCharted(column))
        menu.addAction(icon("dots"), "Chart it", this,
                       [this, name = toQt(column.key())] { Q_EMIT chartRequested(name); });
    menu.addAction("Hide", this, [this, position] { m_grid.chooseColumn(position, false); });
    menu.addSeparator();
}

void ColumnMenus::declare(const std::string& key)
{
    if (const std::optional<std::string> declared = declareWithDialog(&m_grid, m_document, m_kind, key))
        m_grid.goToColumn(FieldPath("extra") / *declared);
}

void ColumnMenus::rename(const std::string& key)
{
    const DeclaredField* found = findDeclared(m_document.project(), m_kind, key);
    const std::optional<DeclaredField> declared = found ? std::optional(*found) : std::nullopt;
    const QString start = toQt(declared && !declared->label.empty() ? declared->label : key);
    askForText(&m_grid, "Rename the column",
               "Formulas, charts and what-ifs will follow. In exports it gets the new name.", start, "Rename",
               [&](const QString& typed) -> Result<> {
                   DeclaredField field = declared.value_or(DeclaredField());
                   field.key = typed == start ? key : declared ? keyForName(typed.toStdString()) : typed.toStdString();
                   field.label = toQt(field.key) == typed ? "" : typed.toStdString();
                   const Result<FieldPlan> plan = declared ? planField(m_document.project(), key, field) : FieldPlan();
                   const Result<Edits> edits = !declared
                                                   ? editsToRenameColumn(m_document.project(), m_kind, key, field.key)
                                               : plan ? Result<Edits>(plan->edits)
                                                      : plan.error();
                   Result<> done = edits ? m_document.apply("rename the column " + start, *edits) : edits.error();
                   if (done)
                       m_grid.goToColumn(FieldPath("extra") / field.key);
                   return done;
               });
}

void ColumnMenus::renameChoice(const std::string& key, const std::string& choice)
{
    askForText(&m_grid, "Rename the choice",
               "Every record that has it will follow. With the name of another choice, the two become one.",
               toQt(choice), "Rename", [&](const QString& typed) {
                   const auto edits =
                       editsToRenameChoice(m_document.project(), m_kind, key, choice, typed.toStdString());
                   return edits ? m_document.apply("rename " + toQt(choice), *edits) : edits.error();
               });
}

void ColumnMenus::remove(const std::string& key)
{
    const Result<Edits> edits = editsToRemoveColumn(m_document.project(), m_kind, key);
    if (!edits) {
        tell(&m_grid, "The column cannot be deleted", sentenceOf(edits.error()));
        return;
    }
    const auto values = std::ranges::count_if(m_document.project().records(m_kind), [&](const RecordPtr& record) {
        return record->extra.find(key) != nullptr;
    });
    Prompt prompt(&m_grid, QString("Delete the column “%1”?").arg(toQt(key)),
                  (values > 0 ? "Its " + counted(static_cast<std::size_t>(values), "value") + " will go, and so will"
                              : QString("With it go")) +
                      " any charts and what-ifs that use it.");
    prompt.addAnswer("Delete");
    prompt.addCancel();
    if (prompt.exec() == 0)
        return;
    tellIfFailed(&m_grid, m_document.apply("delete the column " + toQt(key), *edits));
    m_grid.table().renewColumns();
}

} // namespace craftwright::editor
