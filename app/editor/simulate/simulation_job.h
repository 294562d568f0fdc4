#pragma once

#include "app/editor/document/background_task.h"
#include "app/editor/simulate/finished_run.h"
#include "engine/model/records/diagnostic.h"

namespace craftwright::editor {

/// Validates a snapshot and simulates one of its scenarios, off the UI thread. A cancelled job signals nothing more.
class SimulationJob : public QObject {
    Q_OBJECT

public:
    void start(const Project& project, const ScenarioId& scenario);
    void cancel() { m_task.cancel(); }
    bool isRunning() const { return m_task.isRunning(); }

Q_SIGNALS:
    void progressed(int percent);
    void finished(const craftwright::editor::RunPtr& run);
    /// The project has errors, or a run had to stop.
    void failed(const craftwright::Diagnostic& cause);

private:
    BackgroundTask m_task;
};

} // namespace craftwright::editor
