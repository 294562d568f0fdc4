#pragma once

#include "app/editor/widgets/record_combo.h"

#include <QFrame>

namespace craftwright::editor {

class PickerEdit;

/// Picks what an experiment measures: one of the scenario's targets, or any statistic of any metric.
class MeasurePicker : public QFrame {
public:
    MeasurePicker(Document& document, const RecordCombo& scenarios);

    Result<Target> target() const;

private:
    void refill();

    Document& m_document;
    const RecordCombo& m_scenarios;
    std::vector<Target> m_offered;
    QComboBox* m_targets;
    PickerEdit* m_metric;
    QComboBox* m_statistic;
};

} // namespace craftwright::editor
