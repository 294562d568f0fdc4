// The tabs that play a scenario again and again.
#pragma once

#include "app/editor/balance/study_panel.h"
#include "engine/balance/experiments/sensitivity.h"
#include "engine/balance/experiments/tuning.h"

class QLabel;

namespace craftwright::editor {

class KnobList;
class MeasurePicker;
class RecordCombo;

class ExperimentPanel : public StudyPanel {
    Q_OBJECT

public:
    RecordCombo& scenarios() const { return *m_scenarios; }
    /// Adds a value to those that it varies, if it has such a list.
    void vary(const std::string& path);

protected:
    ExperimentPanel(Document& document, const QString& verb, const QString& title, const QString& advice);

    void addMeasure();
    void addKnobs(const QString& caption, std::size_t most);

    struct Setup {
        balance::Experiment experiment;
        std::vector<balance::Knob> knobs;
    };
    /// It measures what is picked, else the scenario's targets.
    Result<Setup> setup() const;

private:
    RecordCombo* m_scenarios;
    MeasurePicker* m_measure = nullptr;
    KnobList* m_knobs = nullptr;
};

class SweepPanel : public ExperimentPanel {
    Q_OBJECT

public:
    explicit SweepPanel(Document& document);

private:
    Result<Study::Work> prepare() override;
};

class SensitivityPanel : public ExperimentPanel {
    Q_OBJECT

public:
    explicit SensitivityPanel(Document& document);

Q_SIGNALS:
    // For the selected value, else the strongest.
    void sweepRequested(const std::string& path);
    void tuningRequested(const std::string& path);

private:
    Result<Study::Work> prepare() override;
    std::string chosenPath() const;

    /// Those of the sheet's rows.
    std::vector<std::string> m_paths;
};

class TunePanel : public ExperimentPanel {
    Q_OBJECT

public:
    explicit TunePanel(Document& document);

private:
    Result<Study::Work> prepare() override;
    void showTargets();
    void accept();

    QLabel* m_targets;
    std::vector<Edit> m_proposed;
};

} // namespace craftwright::editor
