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

bool isAssetPath(std::string_view text)
{
    if (const std::size_t quote = text.find('\'');
        quote + 1 < text.size() && quote != std::string_view::npos && text.ends_with('\''))
        text = text.substr(quote + 1, text.size() - quote - 2);
    const std::vector<std::string_view> parts = split(text, '/');
    const auto isName = [](std::string_view part) {
        return !part.empty() && part.find_first_of("\\*?\"<>|', &!~@#\t\r\n") == std::string_view::npos;
    };
    return parts.size() > 2 && parts.front().empty() && std::all_of(parts.begin() + 1, parts.end(), isName) &&
           !text.ends_with(".uasset");
}

} // namespace craftwright
