// What people expect to follow from an edit, however they made it: typed, pasted or through a form.
//
// - A new recipe without outputs makes what it is called.
// - An id that nobody chose follows its record's name: a stand-in always, and one made from a name until it is settled.
// - Names that led nowhere lead to the record that now has them.
// - A project's first book is one that everybody knows, or its recipes would seem to vanish from the game.
#pragma once

#include "engine/model/editing/edit.h"

namespace craftwright::editor {

struct EarlierStates {
    /// Before the edit.
    const Project& before;
    /// Its records' ids may be known outside the editor.
    const Project& settled;
};

/// `change` has led to `project`; both are carried on.
void applyFollowUps(EarlierStates earlier, Project& project, Change& change);

} // namespace craftwright::editor
