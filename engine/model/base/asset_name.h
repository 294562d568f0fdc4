#pragma once

#include "engine/model/records/record.h"

namespace craftwright {

/// The text with `_` for each character that is not a letter, of any script, or a digit.
std::string assetNameFor(std::string_view id);

/// The record's name in Unreal: its `asset_name`, else one made from its id.
std::string assetNameOf(const Record& record);

/// A name for C++ from a user's text: "1-handed axe" gives "N1HandedAxe", "A+" "APlus", and "HP" "Hp", since capitals
/// could be a macro. Western letters lose their accents; other bytes beyond ASCII are spelt in hexadecimal.
std::string identifierFor(std::string_view text);

/// `/Game/Meshes/Axe` or `/Game/Meshes/Axe.Axe`, perhaps in quotes after its class, as Copy Reference gives it.
bool isAssetPath(std::string_view text);
/// `/Game/Meshes/Axe` for any of those.
std::string_view packageOf(std::string_view assetPath);

} // namespace craftwright
