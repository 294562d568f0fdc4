#include "app/editor/records/record_actions.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/records/record_dialogs.h"
#include "app/editor/style/icons.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"

#include <QAction>

namespace craftwright::editor {

RecordActions::RecordActions(Page& page, Document& document, Selection selection)
    : QObject(&page),
      duplicate(page.addAction(icon("duplicate"), "Duplicate", QKeySequence("Ctrl+Shift+D"))),
      rename(page.addAction(icon("rename"), "Rename…", QKeySequence("Ctrl+Shift+R"))),
      remove(page.addAction(icon("delete"), "Delete", QKeySequence("Ctrl+Shift+Del")))
{
    const auto selected = [selection = std::move(selection)] {
        finishTyping();
        return selection();
    };
    connect(duplicate, &QAction::triggered, this, [&page, &document, selected] {
        const std::vector<RecordRef> records = selected();
        if (records.empty())
            return;
        if (const auto copy = duplicateRecords(document, records))
            page.reveal(*copy, "name");
        else
            Q_EMIT page.remarked(sentenceOf(copy.error()));
    });
    connect(rename, &QAction::triggered, this, [&page, &document, selected] {
        if (const std::vector<RecordRef> records = selected(); !records.empty())
            renameWithDialog(&page, document, records.front());
    });
    connect(remove, &QAction::triggered, this, [&page, &document, selected] {
        if (const auto instead = deleteWithDialog(&page, document, selected()))
            Q_EMIT page.revealRequested(instead->from, instead->field);
    });
}

RecordActions::RecordActions(Page& page, Document& document)
    : RecordActions(page, document, [&page] {
          const std::optional<RecordRef> record = page.currentRecord();
          return record ? std::vector{*record} : std::vector<RecordRef>();
      })
{
}

void RecordActions::setEnabled(bool isEnabled) const
{
    for (QAction* action : {duplicate, rename, remove})
        action->setEnabled(isEnabled);
}

} // namespace craftwright::editor
