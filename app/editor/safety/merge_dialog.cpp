#include "app/editor/safety/merge_dialog.h"

#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/text/vocabulary.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/waiting.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

QString sideText(const Collision& collision, const std::optional<Value>& value, const Vocabulary& vocabulary)
{
    if (collision.field.empty())
        return value ? "Changed" : "Deleted";
    const auto place = placeAt(vocabulary.index().project().schema.type(collision.record.kind), collision.field);
    return value ? toQt(displayText(place ? *place->type : Type{}, *value, vocabulary)).simplified() : "Left out";
}

QTreeWidget* collisionList(const Merged& merged)
{
    const Vocabulary vocabulary(merged.project);
    QTreeWidget* list = boxedList({"Record", "Field", "Yours", "In the file"}, "Collisions");
    list->setMinimumWidth(680);
    list->header()->setDefaultSectionSize(165);
    for (const Collision& collision : merged.collisions) {
        const RecordRef& record = collision.record;
        auto* entry = new QTreeWidgetItem(
            list,
            {record.kind == RecordKind::Project ? "Project"
                                                : toQt(vocabulary.index().displayName(record.kind, record.id.text())),
             toQt(placeText(vocabulary.index().project().schema.type(record.kind), collision.field)),
             sideText(collision, collision.mine, vocabulary), sideText(collision, collision.theirs, vocabulary)});
        entry->setIcon(0, icon(record.kind));
        for (int column = 0; column < list->columnCount(); ++column)
            entry->setToolTip(column, plainTip(entry->text(column)));
    }
    return list;
}

} // namespace

std::optional<Project> mergeWithDialog(QWidget* parent, const Project& base, const Project& mine, const Project& onDisk)
{
    const auto mergedFor = [&](MergeSide winner) {
        return resultOf(parent, "Merging…", [&] { return merge(base, mine, onDisk, winner); });
    };
    Merged merged = mergedFor(MergeSide::Mine);
    if (merged.collisions.empty())
        return std::move(merged.project);
    Prompt prompt(parent, "The files were changed where you changed them too",
                  "Both sides' other changes are kept. Which should count in these places?");
    prompt.add(collisionList(merged));
    prompt.addAnswer("Keep mine");
    prompt.addAnswer("Take the file's");
    prompt.addCancel();
    const int answer = prompt.exec();
    if (answer == 0)
        return std::nullopt;
    return answer == 1 ? std::move(merged.project) : mergedFor(MergeSide::Theirs).project;
}

} // namespace craftwright::editor
