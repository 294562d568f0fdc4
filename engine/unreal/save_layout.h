// The USaveGame class that holds a save. Its bytes and its C++ header are both made from these tables.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace craftwright::unreal {

struct SaveStruct;

struct SaveMember {
    enum class Kind { Bool, Int32, Int64, Double, String, Struct, Array };

    /// As in save_content.h. A Bool under the same key as the next member says whether that one is set.
    std::string_view key;
    std::string_view name;
    Kind kind = Kind::String;
    std::string_view help;
    /// Struct and Array.
    const SaveStruct* parts = nullptr;
    /// Only version 4 has it.
    bool isNewest = false;
};

struct SaveStruct {
    /// Without its C++ prefix.
    std::string_view name;
    std::vector<SaveMember> members;
};

/// The module in which a game compiles the generated headers.
inline constexpr std::string_view moduleName = "CraftwrightData";
inline constexpr std::string_view saveHeaderStem = "CraftwrightSaveGame";

/// The class itself.
const SaveStruct& saveGameLayout();
std::string saveHeader();

} // namespace craftwright::unreal
