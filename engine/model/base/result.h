// The outcome of an operation that can fail: a value, or the reason why there is none.
#pragma once

#include "engine/model/base/assertion.h"

#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace craftwright {

/// Why an operation failed. The place is given as far as it is known; lines and columns count from 1.
struct Failure {
    std::string message;
    std::string file;
    int line = 0;
    int column = 0;
    /// A stable word, for the few failures that a caller treats apart. Each layer keeps its reasons as constants.
    std::string_view reason;

    /// `file:line:column: message`, without the parts that are unknown.
    std::string toString() const;
};

/// The value of an operation that has nothing to return.
struct Done {};

template <class T = Done, class Error = Failure>
class [[nodiscard]] Result {
public:
    Result(T value) : m_outcome(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_outcome(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }

    T& operator*() { return checked(std::get_if<0>(&m_outcome)); }
    const T& operator*() const { return checked(std::get_if<0>(&m_outcome)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return checked(std::get_if<1>(&m_outcome)); }

private:
    template <class Part>
    static Part& checked(Part* part)
    {
        CW_ASSERT(part != nullptr);
        return *part;
    }

    std::variant<T, Error> m_outcome;
};

} // namespace craftwright
