#include "app/editor/records/filing.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/notices.h"
#include "engine/storage/includes.h"

#include <QMenu>

#include <set>

namespace craftwright::editor {
namespace {

Value::List withRecipes(const std::vector<RecipeId>& present, const std::vector<RecordId>& added)
{
    Value::List list;
    NameMap<bool> listed;
    for (const RecipeId& recipe : present) {
        listed.insert(recipe.text(), true);
        list.emplace_back(recipe.text());
    }
    for (const RecordId& recipe : added) {
        if (listed.insert(recipe.text(), true))
            list.emplace_back(recipe.text());
    }
    return list;
}

Result<> addBookOf(Document& document, const QString& name, const std::vector<RecordId>& recipes)
{
    const RecordId id = freeId(document.index(), RecordKind::Book, name.toStdString());
    const Value book =
        Value::Map{{"id", id.text()}, {"name", name.toStdString()}, {"recipes", withRecipes({}, recipes)}};
    return document.apply("add the book " + name, {InsertRecord{RecordKind::Book, book}});
}

Result<> moveToFile(Document& document, const std::vector<RecordRef>& records, const std::string& file)
{
    const std::vector<std::string>& globs = document.project().head.include;
    std::vector<Edit> edits;
    if (!file.empty() &&
        std::ranges::none_of(globs, [&](const auto& glob) { return storage::includeMatches(glob, file); }))
        edits.emplace_back(SetField{{}, FieldPath("include") / globs.size(), file});
    for (const RecordRef& record : records)
        edits.emplace_back(MoveRecord{record, file});
    return document.apply("move " + counted(records.size(), kindName(records.front().kind)), edits);
}

Result<> moveToNewFile(Document& document, const std::vector<RecordRef>& records, const QString& typed)
{
    const QString file = QDir::cleanPath(QDir::fromNativeSeparators(typed.endsWith(".json") ? typed : typed + ".json"));
    if (QDir::isAbsolutePath(file) || file.startsWith('.') || storage::hasWildcards(file.toStdString()) ||
        file.endsWith(toQt(storage::projectSuffix)))
        return Failure{"name a file within the project's folder, like recipes/tools.json"};
    return moveToFile(document, records, file.toStdString());
}

} // namespace

Result<> addToBook(Document& document, const RecordRef& book, const std::vector<RecordId>& recipes)
{
    const auto& present = document.find<Book>(book)->recipes;
    return document.apply(QString("put %1 in %2").arg(counted(recipes.size(), "recipe"), document.nameOf(book)),
                          {SetField{book, "recipes", withRecipes(present, recipes)}});
}

Result<> removeFromBook(Document& document, const RecordRef& book, const std::vector<RecordId>& recipes)
{
    const std::set<RecipeId> going(recipes.begin(), recipes.end());
    std::vector<RecipeId> rest = document.find<Book>(book)->recipes;
    std::erase_if(rest, [&](const RecipeId& recipe) { return going.contains(recipe); });
    return document.apply(QString("take %1 out of %2").arg(counted(recipes.size(), "recipe"), document.nameOf(book)),
                          {SetField{book, "recipes", withRecipes(rest, {})}});
}

Result<> toggleDrafts(Document& document, const std::vector<RecordRef>& records)
{
    const bool becomeDrafts = std::ranges::any_of(
        records, [&](const RecordRef& record) { return !document.index().find(record.kind, record.id.text())->draft; });
    std::vector<Edit> edits;
    edits.reserve(records.size());
    for (const RecordRef& record : records)
        edits.emplace_back(SetField{record, "draft", becomeDrafts});
    return document.apply(becomeDrafts ? "mark as draft" : "mark as live", edits);
}

void fillBookMenu(QMenu& menu, Document& document, const std::vector<RecordRef>& recipes)
{
    std::vector<RecordId> ids;
    std::ranges::transform(recipes, std::back_inserter(ids), &RecordRef::id);
    menu.clear();
    for (const Book& book : document.project().all<Book>()) {
        menu.addAction(withoutMnemonic(toQt(book.displayName())), &menu,
                       [&menu, &document, ids, ref = document.refOf(RecordKind::Book, book)] {
                           tellIfFailed(menu.parentWidget(), addToBook(document, ref, ids));
                       });
    }
    menu.addSeparator();
    menu.addAction("New book…", &menu, [&menu, &document, ids] {
        askForText(menu.parentWidget(), "New book", "It starts with " + counted(ids.size(), "recipe") + '.', {}, "Add",
                   [&](const QString& name) { return addBookOf(document, name, ids); });
    });
}

void fillFileMenu(QMenu& menu, Document& document, const std::vector<RecordRef>& records)
{
    std::set<std::string> files{""};
    for (const SourceFile& file : document.project().files)
        files.insert(file.path);
    for (const RecordKind kind : listedKinds) {
        for (const RecordPtr& record : document.project().records(kind))
            files.insert(record->origin.file);
    }
    menu.clear();
    for (const std::string& file : files) {
        QAction* move = menu.addAction(file.empty() ? "The project file" : withoutMnemonic(toQt(file)), &menu,
                                       [&menu, &document, records, file] {
                                           tellIfFailed(menu.parentWidget(), moveToFile(document, records, file));
                                       });
        move->setCheckable(true);
        move->setChecked(document.project().find(records.front())->origin.file == file);
    }
    menu.addSeparator();
    menu.addAction("New file…", &menu, [&menu, &document, records] {
        askForText(menu.parentWidget(), "Move to a new file",
                   "Records in files of their own can be checked out and merged apart.",
                   toQt(listKey(records.front().kind)) + "/new.json", "Move",
                   [&](const QString& typed) { return moveToNewFile(document, records, typed); });
    });
}

} // namespace craftwright::editor
