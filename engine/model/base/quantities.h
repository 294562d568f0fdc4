// Numbers that know what they measure, as designers type them. The rules convert them to exact integers.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace craftwright {

enum class Unit {
    None,
    Seconds,
    Centimetres,
    CentimetresPerSecond,
    Degrees,
    /// Units of an item: whole, unless the item is divisible.
    Items,
    /// Things other than items: rounds, slots, runs.
    Things,
    /// From 0 to 1.
    Probability,
    /// A multiplier; 1 changes nothing.
    Factor,
    SkillLevel,
    Experience,
    /// Of a tool, before it breaks.
    Uses,
    /// In the game's own unit, as is energy.
    Weight,
    Energy,
};

/// What follows the number on a form: "s", "cm". Empty for most units.
constexpr std::string_view unitSymbol(Unit unit)
{
    switch (unit) {
    case Unit::Seconds:
        return "s";
    case Unit::Centimetres:
        return "cm";
    case Unit::CentimetresPerSecond:
        return "cm/s";
    case Unit::Degrees:
        return "°";
    case Unit::Factor:
        return "×";
    case Unit::Experience:
        return "XP";
    default:
        return "";
    }
}

template <Unit Measures, class Number = double>
struct Quantity {
    Number value = 0;

    auto operator<=>(const Quantity&) const = default;
};

using Seconds = Quantity<Unit::Seconds>;
using Centimetres = Quantity<Unit::Centimetres>;
using Speed = Quantity<Unit::CentimetresPerSecond>;
using Degrees = Quantity<Unit::Degrees>;
using Amount = Quantity<Unit::Items>;
using Count = Quantity<Unit::Things, std::int64_t>;
using Probability = Quantity<Unit::Probability>;
using Factor = Quantity<Unit::Factor>;
using SkillLevel = Quantity<Unit::SkillLevel, std::int64_t>;
using Experience = Quantity<Unit::Experience>;
using Uses = Quantity<Unit::Uses>;
using Weight = Quantity<Unit::Weight>;
using Energy = Quantity<Unit::Energy>;
using Seed = Quantity<Unit::None, std::int64_t>;

// The limits of single values. They keep every product and sum that the rules form within 64 bits.
inline constexpr double maxSeconds = 1e11;
inline constexpr double maxAmount = 1e12;
inline constexpr double maxCentimetres = 1e12;
inline constexpr double maxCount = 1e9;
inline constexpr double maxFactor = 1e9;

// The structs below are saved as short lists; `parts` and `labels` give their order.

/// Centimetres, z up.
struct Position {
    double x = 0;
    double y = 0;
    double z = 0;

    static constexpr Unit unit = Unit::Centimetres;
    static constexpr std::array parts{&Position::x, &Position::y, &Position::z};
    static constexpr std::array<std::string_view, 3> labels{"X", "Y", "Z"};
    bool operator==(const Position&) const = default;
};

/// Centimetres, seen from above.
struct MapPoint {
    double x = 0;
    double y = 0;

    static constexpr Unit unit = Unit::Centimetres;
    static constexpr std::array parts{&MapPoint::x, &MapPoint::y};
    static constexpr std::array<std::string_view, 2> labels{"X", "Y"};
    bool operator==(const MapPoint&) const = default;
};

/// Grid cells.
struct GridSize {
    std::int64_t width = 1;
    std::int64_t height = 1;

    static constexpr Unit unit = Unit::Things;
    static constexpr std::array parts{&GridSize::width, &GridSize::height};
    static constexpr std::array<std::string_view, 2> labels{"Width", "Height"};
    bool operator==(const GridSize&) const = default;
};

struct Interval {
    double min = 0;
    double max = 0;

    static constexpr Unit unit = Unit::None;
    static constexpr std::array parts{&Interval::min, &Interval::max};
    static constexpr std::array<std::string_view, 2> labels{"Min", "Max"};
    bool operator==(const Interval&) const = default;
};

} // namespace craftwright
