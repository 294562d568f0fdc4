#include "app/editor/records/replace_dialog.h"

#include "app/editor/document/typed_edits.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

struct Replacement {
    QModelIndex cell;
    QString before;
    QString after;
};

/// The cells that can be retyped, with their text.
std::vector<Replacement> retypableCells(const RecordTable& table, const CellBlock& block)
{
    std::vector<Replacement> cells;
    for (const int row : block.rows) {
        for (const int column : block.columns) {
            const QModelIndex index = table.index(row, column);
            const GridCell cell = table.cellAt(index);
            const QString text = cell.isWritable() && cell.column.type().shape != Shape::Flag ? cell.typedText() : "";
            if (!text.isEmpty())
                cells.push_back({index, text});
        }
    }
    return cells;
}

std::vector<Replacement> matching(const RecordTable& table, const std::vector<Replacement>& cells,
                                  const QRegularExpression& pattern, const QString& replacement, std::size_t most)
{
    std::vector<Replacement> found;
    for (auto cell = cells.begin(); cell != cells.end() && found.size() < most; ++cell) {
        // Split and joined, since a replacement by pattern would give backslashes a meaning.
        const QString after = cell->before.split(pattern).join(replacement);
        const GridCell target = table.cellAt(cell->cell);
        if (after != cell->before && (target.column.type().shape == Shape::Text || target.isTypable()))
            found.push_back({cell->cell, cell->before, after});
    }
    return found;
}

Result<> replaceAll(RecordTable& table, const std::vector<Replacement>& replacements)
{
    TypedEdits typed(table.document());
    for (const Replacement& replacement : replacements) {
        const GridCell cell = table.cellAt(replacement.cell);
        if (auto done = typed.type(cell.ref(), cell.content(), cell.column.path(), replacement.after.toStdString());
            !done)
            return refusalIn(cell, done.error());
    }
    return table.document().apply("replace in " + counted(replacements.size(), "cell"), typed.take());
}

} // namespace

void replaceWithDialog(QWidget* parent, RecordTable& table, const CellBlock& block, const QString& scope)
{
    constexpr std::size_t mostShown = 200;
    Prompt prompt(parent, "Find and replace", "In " + scope + ". To change an id everywhere, use Rename.");
    auto* sought = new QLineEdit;
    auto* replacement = new QLineEdit;
    auto* matchesCase = new QCheckBox("Match case");
    auto* wholeWords = new QCheckBox("Whole words");
    QTreeWidget* preview = boxedList({"Record", "Column", "Now", "Becomes"}, "Replacements");
    QLabel* tally = paragraph({}, "muted");
    sought->setAccessibleName("Find");
    replacement->setAccessibleName("Replace with");
    for (QCheckBox* box : {matchesCase, wholeWords})
        box->setAccessibleName(box->text());
    preview->setMinimumSize(720, 160);
    preview->header()->setDefaultSectionSize(120);
    preview->setColumnWidth(2, 230);
    auto* fields = new QFormLayout;
    fields->setContentsMargins({});
    fields->addRow("Find", sought);
    fields->addRow("Replace with", replacement);
    fields->addRow(QString(), row({matchesCase, wholeWords, Stretch()}, 16));
    prompt.add(framed(column({fields, preview, tally}), ""));
    QPushButton* accept = prompt.addAnswer("Replace all");
    prompt.addCancel();

    const std::vector<Replacement> cells = retypableCells(table, block);
    const auto found = [&](std::size_t most) {
        const QString literal = QRegularExpression::escape(sought->text());
        const QRegularExpression pattern(wholeWords->isChecked() ? R"((?<!\w))" + literal + R"((?!\w))" : literal,
                                         QRegularExpression::UseUnicodePropertiesOption |
                                             (matchesCase->isChecked() ? QRegularExpression::NoPatternOption
                                                                       : QRegularExpression::CaseInsensitiveOption));
        return matching(table, cells, pattern, replacement->text(), literal.isEmpty() ? 0 : most);
    };
    const auto refresh = [&] {
        const std::vector<Replacement> shown = found(mostShown);
        preview->clear();
        for (const auto& [cell, before, after] : shown) {
            preview->addTopLevelItem(new QTreeWidgetItem({cell.siblingAtColumn(0).data().toString(),
                                                          toQt(table.columnAt(cell.column()).label()),
                                                          before.simplified(), after.simplified()}));
        }
        tally->setText(counted(shown.size(), "cell") + (shown.size() == mostShown ? " or more" : "") + " will change.");
        accept->setEnabled(!shown.empty());
    };
    for (const QLineEdit* line : {sought, replacement})
        QObject::connect(line, &QLineEdit::textChanged, &prompt, refresh);
    for (const QCheckBox* box : {matchesCase, wholeWords})
        QObject::connect(box, &QCheckBox::toggled, &prompt, refresh);
    refresh();
    sought->setFocus();
    while (prompt.exec() != 0) {
        const Result<> done = replaceAll(table, found(cells.size()));
        if (done)
            return;
        tally->setText("Nothing was replaced. " + sentenceOf(done.error()));
    }
}

} // namespace craftwright::editor
