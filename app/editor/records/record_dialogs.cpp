#include "app/editor/records/record_dialogs.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/document/relations.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/text/value_text.h"
#include "app/editor/widgets/notices.h"
#include "app/editor/widgets/parts.h"
#include "app/editor/widgets/waiting.h"
#include "engine/model/base/asset_name.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QTreeWidget>

namespace craftwright::editor {
namespace {

/// Empty if the record can take the id.
QString objectionTo(const std::string& id, const RecordRef& record, const Document& document)
{
    if (!isValidId(id))
        return "An id is printable text without , ( ) or =.";
    const Record* holder = document.index().find(record.kind, id);
    return holder && holder != document.project().find(record)
               ? QString("“%1” already has this id.").arg(document.nameOf({record.kind, holder->id}))
               : QString();
}

/// An entry of a plain list of ids, such as a book's recipes, which can go without leaving a hole.
bool isListEntry(const Reference& reference)
{
    return std::holds_alternative<std::size_t>(reference.field.steps.back());
}

QTreeWidget* referenceList(const Document& document, const std::vector<Reference>& references)
{
    QTreeWidget* list = boxedList({"Used by", "Where"}, "References");
    list->setColumnWidth(0, 230);
    for (const Reference& reference : references) {
        auto* entry = new QTreeWidgetItem(
            list, {document.nameOf(reference.from),
                   toQt(placeText(document.project().schema.type(reference.from.kind), reference.field))});
        entry->setIcon(0, icon(reference.from.kind));
    }
    return list;
}

} // namespace

void renameWithDialog(QWidget* parent, Document& document, const RecordRef& record)
{
    const Record* old = document.project().find(record);
    if (!old)
        return;
    const std::size_t uses =
        resultOf(parent, "Looking for references…", [&] { return referencesTo(document.project(), {record}).size(); });
    Prompt prompt(parent, QString("Rename “%1”").arg(document.nameOf(record)),
                  (uses == 0 ? "Nothing refers to it." : counted(uses, "reference") + " will follow a new id.") +
                      " The old id is remembered, so that old saves still load.");
    auto* name = new QLineEdit(toQt(old->name));
    auto* id = new QLineEdit(toQt(old->id.text()));
    auto* keepsAsset =
        new QCheckBox(withoutMnemonic(QString("Keep its Unreal asset name, %1").arg(toQt(assetNameOf(*old)))));
    QLabel* objection = paragraph({}, "error");
    name->setAccessibleName("Name");
    name->setPlaceholderText(document.nameOf(record));
    id->setAccessibleName("Id");
    keepsAsset->setChecked(document.isSettled(record));
    auto* fields = new QFormLayout;
    fields->setContentsMargins(0, 6, 0, 0);
    fields->addRow("Name", name);
    fields->addRow("Id", id);
    fields->addRow(QString(), keepsAsset);
    fields->addRow(QString(), objection);
    fields->setRowVisible(keepsAsset, record.kind != RecordKind::Scenario);
    prompt.add(framed(fields, ""));
    QPushButton* accept = prompt.addAnswer("Rename");
    prompt.addCancel();
    QObject::connect(name, &QLineEdit::textEdited, id, [&](const QString& text) {
        const bool staysAsItIs = text.isEmpty() || freeId(RecordIndex({}), record.kind, text.toStdString()) == old->id;
        if (!id->isModified())
            id->setText(
                toQt((staysAsItIs ? old->id : freeId(document.index(), record.kind, text.toStdString())).text()));
    });
    QObject::connect(id, &QLineEdit::textChanged, accept, [&](const QString& text) {
        objection->setText(objectionTo(text.trimmed().toStdString(), record, document));
        accept->setEnabled(objection->text().isEmpty());
    });
    name->selectAll();
    name->setFocus();
    if (prompt.exec() == 0)
        return;

    std::vector<Edit> edits{SetField{record, "name", name->text().trimmed().toStdString()}};
    if (const std::string newId = id->text().trimmed().toStdString(); newId != old->id.text())
        edits.emplace_back(RenameRecord{
            record, RecordId(newId), keepsAsset->isChecked() ? AssetNameOnRename::Pin : AssetNameOnRename::FollowId});
    tellIfFailed(parent, document.apply("rename " + document.nameOf(record), edits), "It could not be renamed");
}

std::optional<Reference> deleteWithDialog(QWidget* parent, Document& document, const std::vector<RecordRef>& records)
{
    if (records.empty())
        return std::nullopt;
    const QString what = records.size() == 1 ? "“" + document.nameOf(records.front()) + "”"
                                             : counted(records.size(), kindName(records.front().kind));
    const std::vector<Reference> references =
        resultOf(parent, "Looking for references…", [&] { return referencesTo(document.project(), records); });
    if (!references.empty()) {
        const auto inLists = static_cast<std::size_t>(std::ranges::count_if(references, isListEntry));
        QStringList sentences{
            QString("%1 used in %2.")
                .arg(records.size() == 1 ? "It is" : "They are", counted(references.size(), "place"))};
        if (inLists > 0)
            sentences.append("Lists such as books simply lose the entry.");
        if (inLists < references.size())
            sentences.append(counted(references.size() - inLists, "place") + " will show as a problem until mended.");
        Prompt prompt(parent, QString("Delete %1?").arg(what),
                      sentences.join(' ') + " Double-click a row to go there instead.");
        QTreeWidget* list = referenceList(document, references);
        prompt.add(list);
        prompt.addAnswer("Delete");
        prompt.addCancel();
        constexpr int goThere = 2;
        QObject::connect(list, &QTreeWidget::itemDoubleClicked, &prompt, [&] { prompt.done(goThere); });
        const int answer = prompt.exec();
        if (answer == goThere)
            return references.at(static_cast<std::size_t>(list->currentIndex().row()));
        if (answer == 0)
            return std::nullopt;
    }

    // Later entries and later holders of an id go first, so that the earlier ones keep their places.
    std::vector<Reference> entries;
    std::ranges::copy_if(references, std::back_inserter(entries), isListEntry);
    std::ranges::stable_sort(entries, std::greater(),
                             [](const Reference& entry) { return std::get<std::size_t>(entry.field.steps.back()); });
    std::vector<RecordRef> going = records;
    std::ranges::stable_sort(going, std::greater(), &RecordRef::occurrence);
    std::vector<Edit> edits;
    edits.reserve(entries.size() + going.size());
    for (const Reference& entry : entries)
        edits.emplace_back(SetField{entry.from, entry.field});
    for (const RecordRef& record : going)
        edits.emplace_back(RemoveRecord{record});
    tellIfFailed(parent, document.apply("delete " + what, edits), "It could not be deleted");
    return std::nullopt;
}

} // namespace craftwright::editor
