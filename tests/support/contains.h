#pragma once

#include <QTest>

#include <string>

/// Verifies that a text holds another, and shows the whole if it does not.
#define CW_VERIFY_CONTAINS(whole, part)                                                                                \
    do {                                                                                                               \
        const std::string searched = std::string(whole);                                                               \
        QVERIFY2(searched.find(part) != std::string::npos, searched.c_str());                                          \
    } while (false)
