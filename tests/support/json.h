// Test data written as JSON, with ' for " so that it reads well in a string.
#pragma once

#include "engine/model/fields/field_path.h"
#include "engine/model/records/project.h"

#include <QTest>

namespace craftwright::testing {

Value json(std::string_view text);

/// A project from the content of a project file; `format` is not needed.
Project projectOf(std::string_view text);
Project projectFrom(const Value& content);

/// What a record's saved form has at a path; null if nothing.
Value savedValue(const Project& project, const RecordRef& record, const FieldPath& field = {});

std::string toJsonText(const Value& value);

} // namespace craftwright::testing

// Lets QCOMPARE show both sides.
template <>
inline char* QTest::toString(const craftwright::Value& t)
{
    return qstrdup(craftwright::testing::toJsonText(t).c_str());
}
