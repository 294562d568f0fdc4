#include "engine/model/base/asset_name.h"

#include <bit>

namespace craftwright {
namespace {

/// The standard library classifies characters by locale, and an asset's name must be the same on every machine.
bool isLetterOrDigit(char32_t codePoint)
{
    static const std::vector<char32_t> bounds{
#include "engine/model/base/letter_bounds.inc"
    };
    return (std::ranges::upper_bound(bounds, codePoint) - bounds.begin()) % 2 == 1;
}

} // namespace

std::string assetNameFor(std::string_view id)
{
    std::string name;
    while (!id.empty()) {
        const auto lead = static_cast<unsigned char>(id.front());
        const int marker = std::countl_one(lead);
        const std::string_view character = id.substr(0, static_cast<std::size_t>(std::max(marker, 1)));
        char32_t codePoint = lead & (0x7FU >> marker);
        for (const char next : character.substr(1))
            codePoint = (codePoint << 6U) | (static_cast<unsigned char>(next) & 0x3FU);
        name += isLetterOrDigit(codePoint) ? character : "_";
        id.remove_prefix(character.size());
    }
    return name;
}

std::string assetNameOf(const Record& record)
{
    return record.assetName.empty() ? assetNameFor(record.id.text()) : record.assetName;
}

} // namespace craftwright
