#include "app/editor/document/record_edits.h"

#include "app/editor/text/qt_text.h"
#include "app/editor/text/suggestions.h"
#include "engine/model/editing/column_edits.h"
#include "engine/model/fields/formulas.h"
#include "engine/validation/codes.h"

#include <QRegularExpression>

namespace craftwright::editor {
namespace {

void resetUnusedFields(const SetField& edit, const Value& content, std::vector<Edit>& edits)
{
    const FieldPath holder = edit.field.parent();
    const auto place = placeAt(recordType(edit.record.kind), holder);
    const Value* before = valueAt(content, holder);
    if (!place || place->type->shape != Shape::Struct || !before || !edit.value)
        return;
    const FieldTable& table = place->type->table();
    if (edit.field != holder / table.discriminator)
        return;
    Value after = *before;
    after[table.discriminator] = *edit.value;
    for (const Field& field : table.fields) {
        if (after.find(field.key) && !table.applies(field, after))
            edits.emplace_back(SetField{edit.record, holder / field.key});
    }
}

std::vector<Edit> editsToSet(const Document& document, const SetField& wanted)
{
    const Value content = document.project().content(wanted.record).value_or(Value());
    const auto place = placeAt(document.project().schema.type(wanted.record.kind), wanted.field);
    if (place && place->type->role == TextRole::Id) {
        const RecordId newId(wanted.value.value_or(Value()).text());
        if (wanted.field == "id")
            return {RenameRecord{wanted.record, newId}};
        if (const Value* old = valueAt(content, wanted.field); old && isValidId(old->text()))
            return {RenameOwner{wanted.record, OwnerId(old->text()), newId}};
    }
    std::vector<Edit> edits{wanted};
    resetUnusedFields(wanted, content, edits);
    return edits;
}

/// The field in use whose key the edit changes; null for any other edit.
const DeclaredField* declarationWithKeyAt(const Project& project, const SetField& edit)
{
    const std::vector<DeclaredField>& fields = project.head.settings.fields;
    for (std::size_t index = 0; edit.record.kind == RecordKind::Project && edit.value && index < fields.size();
         ++index) {
        const DeclaredField& field = fields[index];
        if (edit.field == FieldPath("settings") / "fields" / index / "key" && field.of &&
            findDeclared(project, *field.of, field.key) == &field && project.schema.findAdded(*field.of, field.key))
            return &field;
    }
    return nullptr;
}

std::optional<SetField> acceptanceOf(const Document& document, const Diagnostic& problem)
{
    const bool isAcceptable = problem.field.empty() && problem.record.kind != RecordKind::Project &&
                              std::ranges::count(validation::codes::warnings, problem.code) > 0;
    const Record* record =
        isAcceptable ? document.index().find(problem.record.kind, problem.record.id.text()) : nullptr;
    if (!record || problem.record.occurrence > 0)
        return std::nullopt;
    return SetField{problem.record, FieldPath("allow") / record->allow.size(), Value(problem.code)};
}

std::vector<QuickFix> formulaFixes(const Document& document, const Diagnostic& problem, const Value& content)
{
    const auto formula = formulaAt(problem.record.kind, content, problem.field, document.project().schema);
    const FieldPath entry = formula ? FieldPath("formulas") / formula->key : problem.field;
    std::vector<QuickFix> fixes;
    const auto result = evaluate(formula ? formula->expression : "", document.project().head.settings.parameters);
    if (const std::string name = result ? "" : result.error().unknownName; !name.empty()) {
        if (!problem.suggestion.empty()) {
            const QRegularExpression word(R"((?<![\w.]))" + QRegularExpression::escape(toQt(name)) + R"((?![\w.]))");
            const QString mended = toQt(formula->expression).replace(word, toQt(problem.suggestion));
            fixes.push_back({QString("Use “%1”").arg(toQt(problem.suggestion)),
                             {SetField{problem.record, entry, mended.toStdString()}}});
        }
        fixes.push_back({QString("Create the parameter “%1”").arg(toQt(name)),
                         {SetField{{}, FieldPath("settings") / "parameters" / name, 1}}});
    }
    fixes.push_back({"Keep the number without its formula", {SetField{problem.record, entry}}});
    return fixes;
}

std::vector<QuickFix> choiceFixes(const Document& document, const Diagnostic& problem, const Place& place,
                                  const std::string& typed)
{
    std::vector<QuickFix> fixes;
    if (!problem.suggestion.empty())
        fixes.push_back({QString("Use “%1”").arg(toQt(problem.suggestion)),
                         {SetField{problem.record, problem.field, problem.suggestion}}});
    const DeclaredField* declared =
        place.field->save ? nullptr : findDeclared(document.project(), problem.record.kind, place.field->key);
    if (declared && !place.type->accepts(typed) && !trimmed(typed).empty()) {
        const auto position = static_cast<std::size_t>(declared - document.project().head.settings.fields.data());
        fixes.push_back(
            {QString("Make “%1” a choice").arg(toQt(typed)),
             {SetField{
                 {}, FieldPath("settings") / "fields" / position / "choices" / declared->choices.size(), typed}}});
    }
    return fixes;
}

} // namespace

std::string freeOwnerId(const Scenario& scenario, std::string_view name)
{
    static const QRegularExpression forbidden("[,()=]");
    const std::string stem = toQt(name).remove(forbidden).simplified().toStdString();
    NameMap<bool> taken;
    for (const std::string& id : ownerIds(scenario))
        taken.insert(id, true);
    std::string id = stem;
    for (int number = 2; id.empty() || taken.find(id); ++number)
        id = std::string(trimmed(stem + " " + std::to_string(number)));
    return id;
}

Placement& addPlacement(Scenario& scenario, const Station& station)
{
    Placement placement;
    placement.id = RecordId(freeOwnerId(scenario, station.displayName()));
    placement.station = station.id;
    return scenario.placements.emplace_back(std::move(placement));
}

void dropIdentity(Value& content)
{
    for (const char* key : {"former_ids", "asset_name", "asset_path"})
        content.erase(key);
}

Result<RecordRef> addRecord(Document& document, RecordKind kind, Value content)
{
    if (!content.find("id")) {
        const Value* name = content.find("name");
        const RecordId id = freeId(document.index(), kind, name ? name->text() : "");
        content["id"] = id.text();
    }
    const RecordRef added{kind, RecordId(content["id"].text())};
    const Result<> done = document.apply("add " + toQt(kindName(kind)), {InsertRecord{kind, std::move(content)}});
    return done ? Result<RecordRef>(added) : done.error();
}

Result<RecordRef> duplicateRecords(Document& document, const std::vector<RecordRef>& records)
{
    std::vector<Edit> edits;
    NameMap<bool> given;
    RecordRef copy{records.front().kind};
    for (const RecordRef& record : records) {
        const Record* original = document.project().find(record);
        if (!original)
            return Failure{"there is nothing to duplicate"};
        Value content = recordTable(record.kind).save(*original);
        dropIdentity(content);
        copy.id = freeId(document.index(), record.kind, original->id.text() + std::string(copyEnding), given);
        given.insert(copy.id.text(), true);
        content["name"] = document.nameOf(record).toStdString() + std::string(copyEnding);
        content["id"] = copy.id.text();
        edits.emplace_back(InsertRecord{record.kind, std::move(content), original->origin.file});
    }
    const Result<> done = document.apply("duplicate " + counted(records.size(), kindName(copy.kind)), edits);
    return done ? Result<RecordRef>(copy) : done.error();
}

QString changeDescription(const Document& document, const RecordRef& record, const FieldPath& field)
{
    if (field.parent() == FieldPath("settings") / "parameters")
        return "change " + toQt(std::get<std::string>(field.steps.back()));
    const auto place = placeAt(document.project().schema.type(record.kind), field);
    return QString("change %1 of %2")
        .arg(place && place->field ? toQt(place->field->label).toLower() : "fields", document.nameOf(record));
}

Result<> setField(Document& document, const SetField& wanted)
{
    const QString description = changeDescription(document, wanted.record, wanted.field);
    const DeclaredField* declared = declarationWithKeyAt(document.project(), wanted);
    if (!declared)
        return document.apply(description, editsToSet(document, wanted));
    const auto edits = editsToRenameColumn(document.project(), *declared->of, declared->key, wanted.value->text());
    return edits ? document.apply(description, *edits) : edits.error();
}

std::optional<QuickFix> createMissingItems(const Document& document)
{
    QuickFix fix{"Create all missing items"};
    NameMap<bool> given;
    for (const std::string& name : document.checks().missingItems()) {
        if (document.index().find<Item>(name) || given.find(name))
            continue;
        const RecordId id = freeId(document.index(), RecordKind::Item, name, given);
        given.insert(id.text(), true);
        fix.edits.emplace_back(InsertRecord{RecordKind::Item, Value::Map{{"id", id.text()}, {"name", name}}});
    }
    return fix.edits.size() > 1 ? std::optional(std::move(fix)) : std::nullopt;
}

std::optional<QuickFix> acceptAllLike(const Document& document, const Diagnostic& problem)
{
    std::vector<Edit> edits;
    for (const Diagnostic& other : acceptanceOf(document, problem) ? document.allProblems() : Diagnostics()) {
        if (const auto accepted = other.code == problem.code ? acceptanceOf(document, other) : std::nullopt)
            edits.emplace_back(*accepted);
    }
    if (edits.size() < 2)
        return std::nullopt;
    return QuickFix{QString("Accept all %1 like it").arg(edits.size()), std::move(edits)};
}

std::vector<QuickFix> quickFixesFor(const Document& document, const Diagnostic& problem)
{
    const auto content = document.project().content(problem.record);
    if (content && problem.code == validation::codes::badFormula && problem.record.kind != RecordKind::Project)
        return formulaFixes(document, problem, *content);
    if (const auto accepted = acceptanceOf(document, problem))
        return {{"It is meant so", {*accepted}}};
    const Value* value = content && !problem.field.empty() ? valueAt(*content, problem.field) : nullptr;
    if (!value)
        return {};
    const Type& root = document.project().schema.type(problem.record.kind);
    const auto place = placeAt(root, problem.field);
    if (problem.code == validation::codes::unknownKey && !place)
        return {{"Remove the key", {SetField{problem.record, problem.field}}}};
    if (place && place->type->shape == Shape::Choice && value->isText())
        return choiceFixes(document, problem, *place, value->text());
    if (problem.code != validation::codes::unknownReference || !place)
        return {};

    const Type* keyType = placeAt(root, problem.field.parent())->type->key;
    const auto kind = referredKind((keyType ? keyType : place->type)->role);
    const std::string& typed = keyType ? std::get<std::string>(problem.field.steps.back()) : value->text();
    if (!kind || !isValidId(typed) || document.index().find(*kind, typed))
        return {};

    std::vector<QuickFix> fixes;
    const std::string& meant = problem.suggestion;
    const FieldPath meantEntry = problem.field.parent() / meant;
    if (document.index().find(*kind, meant) && !(keyType && valueAt(*content, meantEntry))) {
        fixes.push_back({QString("Use “%1”").arg(document.nameOf({*kind, RecordId(meant)})),
                         {SetField{problem.record, problem.field, meant}}});
        if (keyType)
            fixes.back().edits = {SetField{problem.record, problem.field},
                                  SetField{problem.record, meantEntry, *value}};
    }
    // What was typed is a name, which will lead to the record that has it.
    const RecordId id = freeId(document.index(), *kind, typed);
    fixes.push_back({QString("Create the %1 “%2”").arg(toQt(kindName(*kind)), toQt(typed)),
                     {InsertRecord{*kind, Value::Map{{"id", id.text()}, {"name", typed}}}}});
    return fixes;
}

} // namespace craftwright::editor
