// The schema follows the field tables. A struct's single values are columns, and each list or map is a table whose rows
// point to their owner. Only keys of fields become SQL, in quotes; users' text goes in through parameters.
#include "engine/model/fields/computed_fields.h"
#include "engine/model/fields/field_path.h"
#include "engine/storage/database.h"
#include "engine/storage/json.h"
#include "engine/unreal/layout.h"
#include "exporters/packages.h"
#include "exporters/resolved.h"

#include <deque>

namespace craftwright::exporters {
namespace {

struct SqlTable {
    struct Column {
        std::string name;
        std::string declaration;
        /// From the row's own value.
        FieldPath path;
        Shape shape = Shape::Any;
        bool isLater = false;
    };
    struct Child {
        const SqlTable* table = nullptr;
        FieldPath path;
    };

    std::string name;
    /// What the tables of its lists are named after: "recipe".
    std::string stem;
    /// What its rows are.
    const Type* type = nullptr;
    /// Those that tie a row to its owner come first, and have no path.
    std::vector<Column> columns;
    std::vector<Child> children;
    const SqlTable* owner = nullptr;
    /// Its rows hold lists of their own kind, which go into the same table.
    bool nests = false;
    /// The entries of `extra` that are columns here, and so are no rows of its table.
    std::set<std::string> ownKeys;
};

class SqlPackage {
public:
    Result<std::string> imageOf(const Project& project)
    {
        const Value content = resolvedContent(project);
        for (const RecordKind kind : unreal::tableKinds) {
            const bool isSettings = kind == RecordKind::Project;
            SqlTable& table = m_tables.emplace_back(
                SqlTable{std::string(isSettings ? "settings" : listKey(kind)),
                         std::string(isSettings ? "settings" : kindKey(kind)),
                         isSettings ? ProjectHead::table().find("settings")->type : &recordType(kind)});
            describe(table, *table.type, "", {});
            describeOwnFields(table, project.schema, kind);
        }
        m_database.run("BEGIN");
        m_database.run(("PRAGMA user_version = " + std::to_string(packageFormat)).c_str());
        for (SqlTable& table : m_tables) {
            std::ranges::stable_partition(table.columns, std::logical_not(), &SqlTable::Column::isLater);
            create(table);
        }
        for (const SqlTable& table : m_tables) {
            const Value* records = table.owner ? nullptr : content.find(table.name);
            for (const Value& record : !records            ? std::span<const Value>()
                                       : records->isList() ? records->list()
                                                           : std::span(records, 1))
                insert(table, record, {});
        }
        m_database.run("COMMIT");
        return m_database.failure() ? Result<std::string>(*m_database.failure()) : m_database.image();
    }

private:
    static std::string declarationOf(const Type& type)
    {
        if (const std::optional<RecordKind> kind = referredKind(type.role))
            return "TEXT COLLATE NOCASE REFERENCES " + std::string(listKey(*kind)) + "(id)";
        if (type.role == TextRole::Id)
            return "TEXT COLLATE NOCASE PRIMARY KEY NOT NULL";
        if (type.shape == Shape::Text || type.shape == Shape::Choice)
            return type.role == TextRole::Plain ? "TEXT" : "TEXT COLLATE NOCASE";
        return type.shape == Shape::Any ? "" : type.shape == Shape::Number ? "REAL" : "INTEGER";
    }

    static std::string columnFor(const Type& type, const char* otherwise)
    {
        const std::optional<RecordKind> kind = referredKind(type.role);
        return kind ? std::string(kindKey(*kind)) : type.role == TextRole::Tag ? "tag" : otherwise;
    }

    void describe(SqlTable& table, const Type& type, const std::string& name, const FieldPath& path)
    {
        const std::string prefix = name.empty() ? "" : name + '_';
        if (type.shape == Shape::Struct) {
            for (const Field& field : type.table().fields) {
                const std::size_t first = table.columns.size();
                if (!field.isEditorOnly)
                    describe(table, *field.type, prefix + std::string(field.key), path / field.key);
                for (SqlTable::Column& column : std::span(table.columns).subspan(first))
                    column.isLater |= field.isLater;
            }
        } else if (type.shape == Shape::Tuple) {
            for (std::size_t part = 0; part < type.parts.size(); ++part)
                describe(table, *type.element, prefix + foldCase(type.parts[part]), path / part);
        } else if (type.element == table.type && type.element->shape == Shape::Struct) {
            table.nests = true;
            table.children.push_back({&table, path});
        } else if (type.element) {
            const std::string own = table.stem + '_' + name;
            SqlTable& child = m_tables.emplace_back(SqlTable{own, own, type.element, {}, {}, &table});
            table.children.push_back({&child, path});
            child.columns.push_back(type.key ? SqlTable::Column{columnFor(*type.key, "name"), declarationOf(*type.key)}
                                             : SqlTable::Column{"position", "INTEGER"});
            describe(child, *type.element, "", {});
        } else {
            table.columns.push_back(
                {name.empty() ? columnFor(type, "value") : name, declarationOf(type), path, type.shape});
        }
    }

    void describeOwnFields(SqlTable& table, const Schema& schema, RecordKind kind)
    {
        const std::vector<const Field*> leftOut = fieldsThatNeedCosts(schema, kind);
        for (const Field& field : schema.addedFields(kind)) {
            if (std::ranges::count(leftOut, &field) > 0)
                continue;
            describe(table, *field.type, std::string(field.key), FieldPath("extra") / field.key);
            table.columns.back().isLater = true;
            table.ownKeys.emplace(field.key);
        }
    }

    static std::string quotedName(std::string_view name)
    {
        std::string quoted = "\"";
        for (const char c : name)
            quoted.append(c == '"' ? 2 : 1, c);
        return quoted + '"';
    }

    /// The column that points to a row's owner; the settings need none.
    static std::string ownerColumn(const SqlTable& table)
    {
        if (!table.owner || table.owner->name == "settings")
            return {};
        return table.owner->owner ? "owner" : table.owner->stem + "_id";
    }

    void create(const SqlTable& table)
    {
        std::vector<std::string> columns;
        const std::string owner = ownerColumn(table);
        if (table.owner)
            columns.emplace_back("id INTEGER PRIMARY KEY");
        if (!owner.empty())
            columns.push_back(owner + (table.owner->owner ? " INTEGER" : " TEXT COLLATE NOCASE") +
                              " NOT NULL REFERENCES " + table.owner->name + "(id)");
        if (table.nests)
            columns.push_back("parent INTEGER REFERENCES " + table.name + "(id)");
        for (const SqlTable::Column& column : table.columns)
            columns.push_back(quotedName(column.name) + ' ' + column.declaration);
        m_database.run(("CREATE TABLE " + table.name + " (\n  " + join(columns, ",\n  ") + "\n)").c_str());
        if (!owner.empty())
            m_database.run(("CREATE INDEX " + table.name + "_by_owner ON " + table.name + '(' + owner + ')').c_str());
    }

    struct Link {
        Value owner;
        Value parent;
        /// The position in a list, or the key in a map.
        Value place;
    };

    void insert(const SqlTable& table, const Value& value, const Link& link)
    {
        const Value* recordId = value.find("id");
        const Value id = table.owner ? Value(++m_rows) : recordId ? *recordId : Value();
        Value::List cells;
        if (table.owner)
            cells.push_back(id);
        if (!ownerColumn(table).empty())
            cells.push_back(link.owner);
        if (table.nests)
            cells.push_back(link.parent);
        for (const SqlTable::Column& column : table.columns) {
            const Value* cell =
                table.owner && &column == table.columns.data() ? &link.place : valueAt(value, column.path);
            if (!cell || (column.shape == Shape::Text && cell->text().empty()))
                cells.emplace_back();
            else
                cells.push_back(cell->isList() || cell->isMap() ? storage::toCompactJson(*cell) : *cell);
        }
        const std::string marks = join(std::vector<std::string>(cells.size(), "?"), ",");
        m_database.run(("INSERT INTO " + table.name + " VALUES (" + marks + ')').c_str(), cells);

        for (const auto& [child, path] : table.children) {
            const Value* entries = valueAt(value, path);
            if (!entries)
                continue;
            const auto linkAt = [&, isNested = child == &table](Value place) {
                return isNested ? Link{link.owner, id, std::move(place)} : Link{id, {}, std::move(place)};
            };
            for (std::int64_t position = 0; const Value& element : entries->list())
                insert(*child, element, linkAt(position++));
            for (const auto& [key, element] : entries->map()) {
                if (path != "extra" || !table.ownKeys.contains(key))
                    insert(*child, element, linkAt(key));
            }
        }
    }

    storage::Database m_database{":memory:", storage::Database::Access::Write};
    std::deque<SqlTable> m_tables;
    std::int64_t m_rows = 0;
};

} // namespace

Result<Package> buildSqlitePackage(const Project& project)
{
    Result<std::string> image = SqlPackage().imageOf(project);
    if (!image)
        return image.error();
    return Package{{{"", std::move(*image)}}, omissionNotes(project)};
}

} // namespace craftwright::exporters
