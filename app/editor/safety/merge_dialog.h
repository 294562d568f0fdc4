#pragma once

#include "engine/model/editing/merge.h"

class QWidget;

namespace craftwright::editor {

/// Merges unsaved edits with what the files hold, and asks which side wins if they collide. Nothing if it is cancelled.
std::optional<Project> mergeWithDialog(QWidget* parent, const Project& base, const Project& mine,
                                       const Project& onDisk);

} // namespace craftwright::editor
