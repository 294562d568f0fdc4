#include "app/editor/document/duplication.h"

#include "app/editor/document/record_edits.h"
#include "app/editor/document/typed_edits.h"
#include "app/editor/text/qt_text.h"
#include "engine/model/fields/references.h"

#include <QRegularExpression>

namespace craftwright::editor {
namespace {

/// The replacement, in the letter case of the word that it replaces.
QString inCaseOf(const QString& word, const QString& replacement)
{
    if (word == word.toLower())
        return replacement.toLower();
    return word.size() > 1 && word == word.toUpper() ? replacement.toUpper()
                                                     : replacement.left(1).toUpper() + replacement.mid(1);
}

class DuplicationPlanner {
public:
    DuplicationPlanner(const Document& document, const DuplicationRequest& request)
        : m_document(document), m_request(request)
    {
        QStringList words;
        for (const Substitution& substitution : request.substitutions)
            words << "((?i)" + QRegularExpression::escape(substitution.word) + ')';
        // A word may end or start within an id such as IronAxe, but not within "environment".
        m_words.setPattern(R"((?:(?<!\p{L})|(?=\p{Lu}))(?:)" + words.join('|') + R"()(?!\p{Ll}))");
    }

    Result<DuplicationPlan> plan()
    {
        for (const RecordRef& record : m_request.records)
            enlist(record, true);
        // A recipe that is called after its product makes a new one, even if that name has none of the words.
        for (const RecordRef& record : m_request.records) {
            const Recipe* recipe =
                record.kind == RecordKind::Recipe ? m_document.index().find<Recipe>(record.id.text()) : nullptr;
            const RecordRef product{
                RecordKind::Item,
                RecordId(recipe && !recipe->outputs.empty() ? recipe->outputs.front().item.text() : "")};
            if (recipe && m_document.nameOf(product) == m_document.nameOf(record))
                enlist(product, true);
        }
        for (const Recipe& recipe : m_document.project().all<Recipe>()) {
            const auto isWanted = [&](const Output& output) {
                return std::ranges::count(m_request.records, RecordRef{RecordKind::Item, RecordId(output.item.text())});
            };
            if (!recipe.outputs.empty() && isWanted(recipe.outputs.front()) > 0)
                enlist({RecordKind::Recipe, recipe.id}, true);
        }
        if (m_request.newParameter) {
            m_plan.edits.emplace_back(
                SetField{{}, FieldPath("settings") / "parameters" / m_request.factor, *m_request.newParameter});
        }
        TypedEdits scaling(m_document);
        // Copying a record may enlist more.
        for (std::size_t next = 0; next < m_originals.size(); ++next) {
            const RecordRef original = m_originals[next];
            const Value content = copied(original);
            m_plan.edits.emplace_back(
                InsertRecord{original.kind, content, m_document.project().find(original)->origin.file});
            if (const Result<> scaled = scale(scaling, m_plan.copies[next], content); !scaled)
                return scaled.error();
        }
        std::ranges::move(scaling.take(), std::back_inserter(m_plan.edits));
        joinBooks();
        return std::move(m_plan);
    }

private:
    std::string substituted(const std::string& text, bool keepsSpaces = true) const
    {
        const QString whole = toQt(text);
        QString result;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : m_words.globalMatch(whole)) {
            QString replacement =
                m_request.substitutions[static_cast<std::size_t>(match.lastCapturedIndex() - 1)].replacement;
            result += whole.mid(end, match.capturedStart() - end) +
                      inCaseOf(match.captured(), keepsSpaces ? replacement : replacement.remove(' '));
            end = match.capturedEnd();
        }
        return (result + whole.mid(end)).toStdString();
    }

    NameMap<std::string>& successorsOf(RecordKind kind) { return m_successors.at(static_cast<std::size_t>(kind)); }

    /// Finds what stands for a record among the copies, which may be a copy that is yet to be made.
    void enlist(const RecordRef& record, bool isRequested)
    {
        const RecordIndex& index = m_document.index();
        if (successorsOf(record.kind).find(record.id.text()) || !index.find(record.kind, record.id.text()))
            return;
        const std::string name = index.displayName(record.kind, record.id.text());
        const std::string newName = substituted(name);
        const std::string newId = substituted(record.id.text(), false);
        if (!isRequested && newName == name && newId == record.id.text())
            return;
        const auto named = m_document.vocabulary().idOf(record.kind, newName == name ? newId : newName);
        const Record* twin = newId != record.id.text() ? index.find(record.kind, newId) : nullptr;
        if (!twin && named && RecordId(*named) != record.id)
            twin = index.find(record.kind, *named);
        if (twin) {
            successorsOf(record.kind).insert(record.id.text(), twin->id.text());
            return;
        }
        NameMap<bool>& taken = m_taken.at(static_cast<std::size_t>(record.kind));
        const bool isUsable = newId != record.id.text() && isValidId(newId) && !taken.find(newId);
        const std::string stem =
            newName == name ? m_request.substitutions.front().replacement.toStdString() + ' ' + name : newName;
        const RecordId id = isUsable ? RecordId(newId) : freeId(index, record.kind, stem, taken);
        taken.insert(id.text(), true);
        successorsOf(record.kind).insert(record.id.text(), id.text());
        m_originals.push_back(record);
        m_names.push_back(stem);
        m_plan.copies.push_back({record.kind, id});
    }

    Value copied(const RecordRef& original)
    {
        const auto position = static_cast<std::size_t>(std::ranges::find(m_originals, original) - m_originals.begin());
        Value content = *m_document.project().content(original);
        dropIdentity(content);
        std::vector<RecordRef> named;
        std::vector<std::pair<FieldPath, std::string>> texts;
        walk(content, m_document.project().schema.type(original.kind),
             [&](const FieldPath& path, const Place& place, const Value& value) {
                 if (const auto kind = referredKind(place.type->role))
                     named.push_back({*kind, RecordId(value.text())});
                 else if (value.isText() && (place.field->isPlayerText || place.type->role == TextRole::Tag))
                     texts.emplace_back(path, substituted(value.text(), place.type->role != TextRole::Tag));
                 for (const Value::Member& entry : value.map()) {
                     if (place.type->key && place.type->key->role == TextRole::Item)
                         named.push_back({RecordKind::Item, RecordId(entry.key)});
                 }
                 return true;
             });
        for (const auto& [path, text] : texts)
            assignAt(content, m_document.project().schema.type(original.kind), path, text);
        retarget(content, original.kind, named);
        content["id"] = m_plan.copies[position].id.text();
        // A recipe without a name is called after its output, which has the new name if it was replaced.
        const bool namesItself = original.kind == RecordKind::Recipe && !content.find("name") &&
                                 m_names[position] == substituted(m_document.nameOf(original).toStdString());
        if (!namesItself)
            content["name"] = m_names[position];
        return content;
    }

    /// By way of stand-ins, so that with Iron to Steel and Steel to Mithril nothing is replaced twice.
    void retarget(Value& content, RecordKind kind, const std::vector<RecordRef>& named)
    {
        const auto standIn = [](std::size_t index) { return '\x01' + std::to_string(index); };
        for (std::size_t index = 0; index < named.size(); ++index) {
            enlist(named[index], false);
            if (successorsOf(named[index].kind).find(named[index].id.text()))
                rewriteReferences(content, kind, referentOf(named[index]), standIn(index), m_document.project().schema);
        }
        for (std::size_t index = 0; index < named.size(); ++index) {
            if (const std::string* successor = successorsOf(named[index].kind).find(named[index].id.text()))
                rewriteReferences(content, kind, {referenceRole(named[index].kind), standIn(index)}, *successor,
                                  m_document.project().schema);
        }
    }

    Result<> scale(TypedEdits& scaling, const RecordRef& copy, const Value& content) const
    {
        const std::map<std::string_view, bool> fields{
            {"duration", m_request.scalesTimes},         {"ingredients", m_request.scalesIngredients},
            {"build_cost", m_request.scalesIngredients}, {"value", m_request.scalesValues},
            {"stats", m_request.scalesValues},           {"speed", m_request.scalesValues}};
        for (const auto& [key, isScaled] : fields) {
            const bool isThere = content.find(key) || (key == "duration" && content.find("stages"));
            if (!isScaled || !isThere || m_request.factor.empty() || !recordTable(copy.kind).find(key))
                continue;
            if (auto done = scaling.calculate(copy, content, key, {'*', m_request.factor}); !done)
                return done;
        }
        return Done();
    }

    void joinBooks()
    {
        for (const Book& book : m_document.project().all<Book>()) {
            std::size_t size = book.recipes.size();
            for (std::size_t index = 0; index < m_originals.size(); ++index) {
                const RecordRef& original = m_originals[index];
                if (original.kind == RecordKind::Recipe &&
                    std::ranges::count(book.recipes, RecipeId(original.id)) > 0) {
                    m_plan.edits.emplace_back(SetField{
                        {RecordKind::Book, book.id}, FieldPath("recipes") / size++, m_plan.copies[index].id.text()});
                }
            }
        }
    }

    const Document& m_document;
    const DuplicationRequest& m_request;
    QRegularExpression m_words;
    DuplicationPlan m_plan;
    /// In step with the plan's copies.
    std::vector<RecordRef> m_originals;
    std::vector<std::string> m_names;
    std::array<NameMap<std::string>, listedKinds.size()> m_successors;
    std::array<NameMap<bool>, listedKinds.size()> m_taken;
};

} // namespace

Result<DuplicationPlan> planDuplication(const Document& document, const DuplicationRequest& request)
{
    if (request.substitutions.empty())
        return Failure{"say which word to replace, and with what"};
    if (request.newParameter && !isParameterName(request.factor))
        return Failure{"a parameter's name has letters, digits and _, like tier_growth"};
    return DuplicationPlanner(document, request).plan();
}

} // namespace craftwright::editor
