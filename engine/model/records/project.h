// A whole project in memory. Records are immutable and shared, so a copy is a cheap snapshot that another thread can
// read while the original is edited (see edit.h). A project may hold any fault; only the validator judges it.
#pragma once

#include "engine/model/fields/schema.h"
#include "engine/model/records/area.h"
#include "engine/model/records/book.h"
#include "engine/model/records/harvest_source.h"
#include "engine/model/records/loot_table.h"
#include "engine/model/records/recipe.h"
#include "engine/model/records/settings.h"
#include "engine/model/records/vendor.h"
#include "engine/model/scenarios/scenario.h"

#include <memory>

namespace craftwright {

using RecordPtr = std::shared_ptr<const Record>;

/// The records of one kind as their own struct. Valid until the project's list changes.
template <class T>
class RecordView {
public:
    struct Iterator {
        std::vector<RecordPtr>::const_iterator position;

        const T& operator*() const { return static_cast<const T&>(**position); }
        void operator++() { ++position; }
        bool operator==(const Iterator&) const = default;
    };

    explicit RecordView(const std::vector<RecordPtr>& records) : m_records(&records) {}

    Iterator begin() const { return {m_records->begin()}; }
    Iterator end() const { return {m_records->end()}; }
    std::size_t size() const { return m_records->size(); }
    bool empty() const { return m_records->empty(); }
    const T& operator[](std::size_t index) const { return static_cast<const T&>(*(*m_records)[index]); }

private:
    const std::vector<RecordPtr>* m_records;
};

/// A file of the project, and what it holds that is neither a record nor a field of the head.
struct SourceFile {
    /// As in Origin.
    std::string path;
    /// Unknown top-level keys; and under a list's key, its entries that are no objects, or a value that is no list.
    Value::Map unread;
};

class Project {
public:
    ProjectHead head;
    std::vector<SourceFile> files;
    Schema schema;

    /// Also brings the schema into line with the fields that the head declares.
    void setHead(ProjectHead newHead);

    const std::vector<RecordPtr>& records(RecordKind kind) const;
    /// Every record in the list must be of its kind. Copies share a list until one of them asks for it here, so the
    /// result is valid only until the project is next copied.
    std::vector<RecordPtr>& editRecords(RecordKind kind);

    template <class T>
    RecordView<T> all() const
    {
        return RecordView<T>(records(T::kind));
    }

    template <class T>
    void add(T record)
    {
        editRecords(T::kind).push_back(std::make_shared<const T>(std::move(record)));
    }

    // These scan the list; build a RecordIndex for many look-ups.
    std::optional<std::size_t> indexOf(const RecordRef& ref) const;
    RecordRef refAt(RecordKind kind, std::size_t index) const;
    const Record* find(const RecordRef& ref) const;
    template <class T>
    const T* find(std::string_view id) const
    {
        return static_cast<const T*>(find({T::kind, RecordId(id)}));
    }

    /// The saved form of a record or of the head; nothing if there is no such record.
    std::optional<Value> content(const RecordRef& ref) const;

private:
    /// Null for a list that is empty.
    std::array<std::shared_ptr<std::vector<RecordPtr>>, listedKinds.size()> m_records;
};

/// The built-in type of a kind's records, or of the head: always a struct. Its table saves and loads any record. To
/// learn what a record's values mean, use the project's Schema, which knows the added fields too.
const Type& recordType(RecordKind kind);
const FieldTable& recordTable(RecordKind kind);
RecordPtr makeRecord(RecordKind kind, const Value& content, Origin origin = {});

/// Finds records by id in constant time, in a snapshot of the project.
class RecordIndex {
public:
    explicit RecordIndex(Project project);

    const Project& project() const { return m_project; }
    /// Goes on to a later snapshot that has the same ids in the same places.
    void follow(Project project) { m_project = std::move(project); }
    /// The first record with this id.
    std::optional<std::size_t> indexOf(RecordKind kind, std::string_view id) const;
    const Record* find(RecordKind kind, std::string_view id) const;
    template <class T>
    const T* find(std::string_view id) const
    {
        return static_cast<const T*>(find(T::kind, id));
    }
    RecordRef refAt(RecordKind kind, std::size_t index) const;

    /// What players see: the name; for a recipe without one, that of its first output; else the id.
    std::string displayName(RecordKind kind, std::string_view id) const;

private:
    struct Table {
        /// Open addressing by the id's hash: the position of its first holder plus one, or 0.
        std::vector<std::uint32_t> buckets;
        std::vector<std::uint32_t> occurrences;
    };

    std::size_t bucketOf(RecordKind kind, std::string_view id) const;

    Project m_project;
    std::array<Table, listedKinds.size()> m_tables;
};

} // namespace craftwright
