// An SQLite file. Values go in through parameters only, so that users' text never becomes SQL.
#pragma once

#include "engine/model/base/result.h"
#include "engine/model/base/value.h"

#include <QString>

#include <chrono>
#include <memory>
#include <optional>

struct sqlite3;

namespace craftwright::storage {

// Reasons of failures.
inline constexpr std::string_view lockedReason = "database-locked";
inline constexpr std::string_view damagedReason = "database-damaged";

class Database {
public:
    static constexpr std::chrono::seconds usualPatience{10};

    using Rows = std::vector<Value::List>;
    enum class Access { Read, Write };

    /// `patience` is how long a statement waits for another program that has locked the file.
    Database(QString file, Access access, std::chrono::milliseconds patience = usualPatience);

    /// Runs one statement. After the first failure nothing more is run, so a transaction is then never committed.
    Rows run(const char* statement, const Value::List& parameters = {});
    /// The bytes of the whole database, as for one that was opened as ":memory:".
    std::string image() const;
    /// The first failure, if there was one.
    const std::optional<Failure>& failure() const { return m_failure; }

private:
    bool check(int status);

    QString m_file;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
    std::optional<Failure> m_failure;
};

} // namespace craftwright::storage
