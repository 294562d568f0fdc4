#pragma once

#include <QFrame>

namespace craftwright::editor {

class RecordGrid;

/// A strip with the sum and the mean of the selected numbers; hidden unless there are several.
QFrame* selectionFigures(RecordGrid& grid);

} // namespace craftwright::editor
