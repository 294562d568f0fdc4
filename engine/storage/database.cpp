#include "engine/storage/database.h"

#include "engine/storage/files.h"

#include <sqlite3.h>

namespace craftwright::storage {
namespace {

int bind(sqlite3_stmt* statement, int position, const Value& value)
{
    if (value.isText())
        return sqlite3_bind_text64(statement, position, value.text().data(), value.text().size(), SQLITE_STATIC,
                                   SQLITE_UTF8);
    if (value.isWhole() || value.isFlag())
        return sqlite3_bind_int64(statement, position, value.isFlag() ? int{value.flag()} : value.whole());
    return value.isNumber() ? sqlite3_bind_double(statement, position, value.number())
                            : sqlite3_bind_null(statement, position);
}

Value cellOf(sqlite3_stmt* statement, int column)
{
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_NULL:
        return {};
    case SQLITE_INTEGER:
        return static_cast<std::int64_t>(sqlite3_column_int64(statement, column));
    case SQLITE_FLOAT:
        return sqlite3_column_double(statement, column);
    default: {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
        return std::string_view(bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement, column)));
    }
    }
}

} // namespace

Database::Database(QString file, Access access, std::chrono::milliseconds patience)
    : m_file(std::move(file)), m_connection(nullptr, sqlite3_close)
{
    sqlite3* connection = nullptr;
    // A reader too may have to roll back what a crash left.
    const int mode = SQLITE_OPEN_READWRITE | (access == Access::Write ? SQLITE_OPEN_CREATE : 0);
    const int status = sqlite3_open_v2(m_file.toUtf8().constData(), &connection, mode, nullptr);
    m_connection.reset(connection);
    if (check(status))
        sqlite3_busy_timeout(connection, static_cast<int>(patience.count()));
}

Database::Rows Database::run(const char* statement, const Value::List& parameters)
{
    Rows rows;
    sqlite3_stmt* prepared = nullptr;
    if (m_failure || !check(sqlite3_prepare_v2(m_connection.get(), statement, -1, &prepared, nullptr)))
        return rows;
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(prepared, sqlite3_finalize);
    for (int position = 0; const Value& parameter : parameters)
        check(bind(prepared, ++position, parameter));
    int status = SQLITE_ROW;
    while (!m_failure && (status = sqlite3_step(prepared)) == SQLITE_ROW) {
        Value::List& row = rows.emplace_back();
        for (int column = 0; column < sqlite3_column_count(prepared); ++column)
            row.push_back(cellOf(prepared, column));
    }
    check(status);
    return rows;
}

std::string Database::image() const
{
    sqlite3_int64 size = 0;
    const std::unique_ptr<void, void (*)(void*)> bytes(sqlite3_serialize(m_connection.get(), "main", &size, 0),
                                                       sqlite3_free);
    return bytes ? std::string(static_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)) : "";
}

bool Database::check(int status)
{
    if (status == SQLITE_OK || status == SQLITE_DONE || m_failure)
        return !m_failure;
    m_failure = fileFailure(m_file, sqlite3_errmsg(m_connection.get()));
    if (status == SQLITE_BUSY || status == SQLITE_LOCKED)
        m_failure->reason = lockedReason;
    else if (status == SQLITE_NOTADB || status == SQLITE_CORRUPT)
        m_failure->reason = damagedReason;
    return false;
}

} // namespace craftwright::storage
