#pragma once

#include "app/editor/document/document.h"
#include "engine/balance/experiments/experiment.h"

#include <QFrame>

class QBoxLayout;
class QLineEdit;

namespace craftwright::editor {

class PickerEdit;

/// The values that an experiment may vary, each with its bounds and step, and a line that adds one.
class KnobList : public QFrame {
    Q_OBJECT

public:
    /// `scenario` gives the one that is chosen. Past `most` values, the oldest makes way.
    KnobList(Document& document, std::function<std::optional<RecordRef>()> scenario, std::size_t most);

    Result<> add(const std::string& path);
    Result<std::vector<balance::Knob>> knobs(const balance::Experiment& experiment) const;

Q_SIGNALS:
    void refused(const QString& reason);

private:
    struct Entry {
        std::string path;
        QWidget* card = nullptr;
        QLineEdit* from = nullptr;
        QLineEdit* to = nullptr;
        QLineEdit* step = nullptr;
    };

    void remove(const std::string& path);

    Document& m_document;
    std::function<std::optional<RecordRef>()> m_scenario;
    std::size_t m_most;
    std::vector<Entry> m_entries;
    QBoxLayout* m_cards;
    PickerEdit* m_adder;
};

} // namespace craftwright::editor
